// Draws the crowd as one mesh whose corners the graphics card works out, from four numbers for each member.

/** @import { StampShader } from "./yawlab.js" */

/** Members in a row of the texture that holds them. */
const ROW = 512;
/** egui uses texture unit 0 alone. */
const PICTURE_UNIT = 1;
const PLACES_UNIT = 2;

const VERTEX = `#version 300 es
uniform highp usampler2D places;
uniform vec4 corners[3];
uniform vec2 screen;
out vec2 uv;
flat out vec4 colour;
void main() {
  int member = gl_VertexID / 3;
  uvec4 place = texelFetch(places, ivec2(member % ${ROW}, member / ${ROW}), 0);
  vec4 corner = corners[gl_VertexID % 3];
  float angle = uintBitsToFloat(place.z);
  vec2 along = vec2(cos(angle), sin(angle));
  vec2 at = uintBitsToFloat(place.xy) + along * corner.x + vec2(-along.y, along.x) * corner.y;
  gl_Position = vec4((2.0 * at / screen - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
  uv = corner.zw;
  colour = vec4((uvec4(place.w) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}`;

const FRAGMENT = `#version 300 es
precision mediump float;
uniform sampler2D picture;
in vec2 uv;
flat in vec4 colour;
out vec4 pixel;
void main() {
  pixel = colour * texture(picture, uv);
}`;

/**
 * Nothing is compiled until there is a crowd.
 * @param {WebGL2RenderingContext} gl
 * @returns {StampShader}
 */
export function stampShader(gl) {
  /** @type {WebGLProgram | null | undefined} */
  let program;
  /** @type {WebGLUniformLocation | null} */
  let screen = null;
  let rowsHeld = 0;
  return {
    setPicture(side, rgba, corners) {
      if (program === undefined) program = prepare(gl);
      if (!program) return false;
      screen = gl.getUniformLocation(program, "screen");
      gl.useProgram(program);
      gl.uniform4fv(gl.getUniformLocation(program, "corners"), corners);
      gl.activeTexture(gl.TEXTURE0 + PICTURE_UNIT);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
      gl.activeTexture(gl.TEXTURE0);
      return true;
    },
    // eframe has set the viewport, the scissor and the blending, and restores its own state afterwards.
    draw(places, width, height) {
      const { TEXTURE_2D, RGBA_INTEGER, UNSIGNED_INT } = gl;
      const count = places.length / 4;
      const [rows, rest] = [Math.floor(count / ROW), count % ROW];
      gl.activeTexture(gl.TEXTURE0 + PLACES_UNIT);
      if (rows >= rowsHeld) {
        rowsHeld = rows + 1;
        gl.texImage2D(TEXTURE_2D, 0, gl.RGBA32UI, ROW, rowsHeld, 0, RGBA_INTEGER, UNSIGNED_INT, null);
      }
      gl.texSubImage2D(TEXTURE_2D, 0, 0, 0, ROW, rows, RGBA_INTEGER, UNSIGNED_INT, places);
      gl.texSubImage2D(TEXTURE_2D, 0, 0, rows, rest, 1, RGBA_INTEGER, UNSIGNED_INT, places, 4 * ROW * rows);
      gl.useProgram(program ?? null);
      gl.uniform2f(screen, width, height);
      gl.bindVertexArray(null);
      gl.drawArrays(gl.TRIANGLES, 0, 3 * count);
    },
  };
}

/**
 * @param {WebGL2RenderingContext} gl
 * @returns {WebGLProgram | null} Null where the driver refuses it, which leaves the crowd to egui.
 */
function prepare(gl) {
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
    ["picture", PICTURE_UNIT, gl.LINEAR],
    ["places", PLACES_UNIT, gl.NEAREST],
  ])) {
    gl.uniform1i(gl.getUniformLocation(program, name), unit);
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  }
  return program;
}
