"use strict";
// Draws fragment shaders with WebGL 2.

/**
 * A function that draws a shader on `canvas`, or null where there is no WebGL 2.
 * It gives the `errors` that kept it from drawing, and `notes` on why the picture may not be what was meant.
 */
refgen.painter = (canvas) => {
  const gl = canvas.getContext("webgl2", { antialias: false, premultipliedAlpha: false, preserveDrawingBuffer: true });
  if (!gl) return null;
  // One triangle that covers the picture.
  const COVER = `#version 300 es
    void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;
  const OUTPUT = /(?:^|[;)}\n])\s*out\s+(?:\w+p\s+)?(?:float|vec([234]))\s+\w+\s*[;[]/;
  const { width, height } = canvas;
  const SIZE_SETTERS = {
    [gl.FLOAT_VEC2]: (at) => gl.uniform2f(at, width, height),
    [gl.FLOAT_VEC3]: (at) => gl.uniform3f(at, width, height, 1),
    [gl.INT_VEC2]: (at) => gl.uniform2i(at, width, height),
    [gl.UNSIGNED_INT_VEC2]: (at) => gl.uniform2ui(at, width, height),
  };

  const compile = (program, stage, source) => {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? "" : gl.getShaderInfoLog(shader);
    gl.deleteShader(shader);
    return log;
  };
  const link = (program) => {
    gl.linkProgram(program);
    return gl.getProgramParameter(program, gl.LINK_STATUS) ? "" : gl.getProgramInfoLog(program) || "It did not link.";
  };
  /** A message quotes the token at fault, which may itself be a line break. */
  const errorsIn = (log) =>
    log.replaceAll("\0", "").replace(/'\s*' : /g, "").split("\n").filter((text) => text.trim()).map((text) => {
      const found = text.match(/^\w+: \d+:(\d+): (.*)/);
      return found ? { line: Number(found[1]), text: found[2] } : { line: 0, text };
    });

  /** Sets `resolution`, and gives a note for each other uniform. */
  const setUniforms = (program) =>
    Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, at) => gl.getActiveUniform(program, at))
      .flatMap(({ name, type }) => {
        const set = name === "resolution" && SIZE_SETTERS[type];
        if (!set) return `The uniform ${name} is zero. Only vec2 resolution has a value here.`;
        set(gl.getUniformLocation(program, name));
        return [];
      });

  /** Draws, leaving opaque black in the channels that the output lacks. False if WebGL refuses. */
  const draw = (channels) => {
    gl.colorMask(true, true, true, true);
    gl.clearColor(0, 0, 0, channels < 4 ? 1 : 0);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.colorMask(true, channels > 1, channels > 2, channels > 3);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    return gl.getError() === gl.NO_ERROR;
  };

  const isTransparent = () => {
    const pixels = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels.every((value, at) => at % 4 < 3 || value === 0);
  };

  return (source) => {
    const program = gl.createProgram();
    const output = source.match(OUTPUT);
    const notes = [];
    let log = compile(program, gl.VERTEX_SHADER, COVER) || compile(program, gl.FRAGMENT_SHADER, source) || link(program);
    if (!log) {
      gl.useProgram(program);
      notes.push(...setUniforms(program));
      if (!draw(output ? (output[1] ?? 1) : 4)) log = "WebGL cannot draw this. It needs one output, such as out vec4 color.";
      else if (isTransparent()) notes.push("The picture is blank: every fragment is discarded or has an alpha of 0.");
    }
    gl.deleteProgram(program);
    // Without its #version, a shader is read as ESSL 1.00, and the other errors only follow from that.
    const errors = errorsIn(log);
    return { errors: errors[0]?.text.includes("#version") ? errors.slice(0, 1) : errors, notes };
  };
};
