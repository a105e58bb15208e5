import { expect, test } from 'vitest';
import { joinAndPrune } from '../../src/stage/prune-glsl';

test('keeps what main or a macro reaches, with every overload and declaration, and drops the rest', () => {
  const library = `uniform vec4 u;
#define SHINE shine(1.)
float shine(float a){return a;}float leaf(float a){if(a>0.){return a;}return 0.;}float leaf(vec2 a){return a.x;}
vec2 lone(){return vec2(0.);}const float K=2.;vec3 orphan(vec2 a) { return vec3(lone(),1.); }float stem(){return leaf (K);}`;
  expect(joinAndPrune(library, 'void main(){gl_FragColor=vec4(stem());}')).toBe(`uniform vec4 u;
#define SHINE shine(1.)
float shine(float a){return a;}float leaf(float a){if(a>0.){return a;}return 0.;}float leaf(vec2 a){return a.x;}
const float K=2.;float stem(){return leaf (K);}
void main(){gl_FragColor=vec4(stem());}
`);
});

test('keeps what is called through a prototype', () => {
  const source =
    'float b();float a(){return b();}float c(){return 1.;}float b(){return c();}void main(){a();}';
  expect(joinAndPrune(source)).toBe(`${source}\n`);
});
