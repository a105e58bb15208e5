/**
 * Runs in the page. Counts what WebGL is asked to do in `window.glCounts`: draw calls, bytes sent (buffers,
 * textures and uniforms), programs linked, and the objects and texture bytes that are alive.
 */
export function countGl() {
  const counts = { draws: 0, bytes: 0, links: 0, alive: 0, textureBytes: 0 };
  const alive = new Set();
  const sizes = new Map();
  const sizeOf = (value) => value?.byteLength ?? (value?.width ?? 0) * (value?.height ?? 0) * 4;
  const resize = (texture, bytes) => {
    counts.textureBytes += bytes - (sizes.get(texture) ?? 0);
    sizes.set(texture, bytes);
  };
  const rules = [
    [/^draw(Arrays|Elements)/, () => counts.draws++],
    [/^linkProgram/, () => counts.links++],
    [
      /^create(Buffer|Texture|Framebuffer|Renderbuffer|VertexArray)/,
      (_, __, object) => (counts.alive = alive.add(object).size),
    ],
    [
      /^delete(Buffer|Texture|Framebuffer|Renderbuffer|VertexArray)/,
      ([object]) => alive.delete(object) && counts.alive--,
    ],
    [/^deleteTexture/, ([texture]) => resize(texture, 0)],
    [/^uniform(\d|Matrix)/, (args) => (counts.bytes += sizeOf(args.at(-1)) || 4 * (args.length - 1))],
    [/^bufferData/, (args) => (counts.bytes += sizeOf(args[1]))],
    [
      /^bufferSubData/,
      ([, , data, , length]) => (counts.bytes += length * data.BYTES_PER_ELEMENT || sizeOf(data)),
    ],
    [/^tex(Sub)?Image2D/, (args) => (counts.bytes += sizeOf(args.at(-1)))],
    [
      /^texImage2D/,
      (args, gl) =>
        args[1] === 0 &&
        resize(
          gl.getParameter(gl.TEXTURE_BINDING_2D),
          args.length > 6 ? args[3] * args[4] * 4 : sizeOf(args[5]),
        ),
    ],
    [
      /^generateMipmap/,
      (_, gl) => {
        const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
        // A side that is a power of two has not had its smaller levels added yet.
        if (Number.isInteger(Math.log2(sizes.get(texture))))
          resize(texture, Math.round((sizes.get(texture) * 4) / 3));
      },
    ],
  ];
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of Object.keys(prototype)) {
      const matching = rules.filter(([pattern]) => pattern.test(name));
      if (matching.length === 0) continue;
      const original = prototype[name];
      prototype[name] = function (...args) {
        const result = original.apply(this, args);
        for (const [, count] of matching) count(args, this, result);
        return result;
      };
    }
  }
  window.glCounts = counts;
}
