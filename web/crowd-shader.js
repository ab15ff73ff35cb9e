// Draws the crowd in one call. The vertex shader builds each triangle from an instance: x, y, angle, colour.

/** @import { CrowdShader } from "./yawlab.js" */

/** Instances in each row of the texture that holds them. */
const ROW = 512;
/** egui uses texture unit 0 alone. */
const SPRITE_UNIT = 1;
const INSTANCES_UNIT = 2;

const VERTEX = `#version 300 es
uniform highp usampler2D instances;
uniform vec4 corners[3];
uniform vec2 screen;
out vec2 uv;
flat out vec4 colour;
void main() {
  int member = gl_VertexID / 3;
  uvec4 instance = texelFetch(instances, ivec2(member % ${ROW}, member / ${ROW}), 0);
  vec4 corner = corners[gl_VertexID % 3];
  float angle = uintBitsToFloat(instance.z);
  vec2 along = vec2(cos(angle), sin(angle));
  vec2 at = uintBitsToFloat(instance.xy) + along * corner.x + vec2(-along.y, along.x) * corner.y;
  gl_Position = vec4((2.0 * at / screen - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
  uv = corner.zw;
  colour = vec4((uvec4(instance.w) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}`;

const FRAGMENT = `#version 300 es
precision mediump float;
uniform sampler2D sprite;
in vec2 uv;
flat in vec4 colour;
out vec4 pixel;
void main() {
  pixel = colour * texture(sprite, uv);
}`;

/**
 * Nothing is compiled until there is a crowd.
 * @param {WebGL2RenderingContext} gl
 * @returns {CrowdShader}
 */
export function crowdShader(gl) {
  /** @type {WebGLProgram | null | undefined} */
  let program;
  /** @type {WebGLUniformLocation | null} */
  let screen = null;
  let textureRows = 0;
  return {
    setSprite(side, rgba, corners) {
      if (program === undefined) program = compile(gl);
      if (!program) return false;
      screen = gl.getUniformLocation(program, "screen");
      gl.useProgram(program);
      gl.uniform4fv(gl.getUniformLocation(program, "corners"), corners);
      gl.activeTexture(gl.TEXTURE0 + SPRITE_UNIT);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
      gl.activeTexture(gl.TEXTURE0);
      return true;
    },
    // eframe has set the viewport, the scissor and the blending, and restores its own state afterwards.
    draw(instances, width, height) {
      const { TEXTURE_2D, RGBA_INTEGER, UNSIGNED_INT } = gl;
      const count = instances.length / 4;
      const [rows, rest] = [Math.floor(count / ROW), count % ROW];
      gl.activeTexture(gl.TEXTURE0 + INSTANCES_UNIT);
      if (rows >= textureRows) {
        textureRows = rows + 1;
        gl.texImage2D(TEXTURE_2D, 0, gl.RGBA32UI, ROW, textureRows, 0, RGBA_INTEGER, UNSIGNED_INT, null);
      }
      gl.texSubImage2D(TEXTURE_2D, 0, 0, 0, ROW, rows, RGBA_INTEGER, UNSIGNED_INT, instances);
      gl.texSubImage2D(
        TEXTURE_2D,
        0,
        0,
        rows,
        rest,
        1,
        RGBA_INTEGER,
        UNSIGNED_INT,
        instances,
        4 * ROW * rows,
      );
      gl.useProgram(program ?? null);
      gl.uniform2f(screen, width, height);
      gl.bindVertexArray(null);
      gl.drawArrays(gl.TRIANGLES, 0, 3 * count);
    },
  };
}

/**
 * @param {WebGL2RenderingContext} gl
 * @returns {WebGLProgram | null} Null where the driver refuses it, and egui then draws the crowd.
 */
function compile(gl) {
  const program = gl.createProgram();
  for (const [kind, source] of /** @type {const} */ ([
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ])) {
    const shader = gl.createShader(kind);
    if (!shader) return null;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return null;

  gl.useProgram(program);
  for (const [name, unit, filter] of /** @type {const} */ ([
    ["sprite", SPRITE_UNIT, gl.LINEAR],
    ["instances", INSTANCES_UNIT, gl.NEAREST],
  ])) {
    gl.uniform1i(gl.getUniformLocation(program, name), unit);
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  }
  return program;
}
