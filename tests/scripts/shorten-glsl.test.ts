import { expect, test } from 'vitest';
import { shortenGlsl } from '../../scripts/build/shorten-glsl.js';

test('parameters and variables get letters that their function does not use', () => {
  const source = 'float glow;float lit(vec2 place,float a){if(a>1e3){float sum=place.x;}return glow*a;}';
  expect(shortenGlsl(source)).toBe(
    'float glow;float lit(vec2 b,float a){if(a>1e3){float c=b.x;}return glow*a;}',
  );
});

test('each function is taken alone, and members keep their names', () => {
  const source = 'vec2 one(vec2 xy){return xy.xy;}vec2 xy;vec2 two(){return xy;}';
  expect(shortenGlsl(source)).toBe('vec2 one(vec2 a){return a.xy;}vec2 xy;vec2 two(){return xy;}');
});

test.each([
  'void main(){float life=life(1.0);gl_FragColor=vec4(life);}',
  'void main(){gl_FragColor=tint;{vec4 tint=vec4(1.0);}}',
])('a name that also means something outside stays: %s', (source) => {
  expect(shortenGlsl(source)).toBe(source);
});
