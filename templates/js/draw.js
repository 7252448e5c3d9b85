"use strict";
// Draws fragment shaders with WebGL 2.

/** A function that draws a shader on `canvas` and gives its errors, or null where there is no WebGL 2. */
refgen.painter = (canvas) => {
  const gl = canvas.getContext("webgl2", { antialias: false, premultipliedAlpha: false, preserveDrawingBuffer: true });
  if (!gl) return null;
  // One triangle that covers the picture.
  const COVER = `#version 300 es
    void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

  const compile = (program, stage, source) => {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? "" : gl.getShaderInfoLog(shader);
    gl.deleteShader(shader);
    return log;
  };
  const errorsIn = (log) =>
    log.split(/[\n\0]/).filter((text) => text.trim()).map((text) => {
      const found = text.match(/^\w+: \d+:(\d+): (.*)/);
      return found ? { line: Number(found[1]), text: found[2] } : { line: 0, text };
    });

  return (source) => {
    const program = gl.createProgram();
    let log = compile(program, gl.VERTEX_SHADER, COVER) || compile(program, gl.FRAGMENT_SHADER, source);
    if (!log) {
      gl.linkProgram(program);
      if (!gl.getProgramParameter(program, gl.LINK_STATUS)) log = gl.getProgramInfoLog(program) || "It did not link.";
    }
    if (!log) {
      gl.useProgram(program);
      gl.uniform2f(gl.getUniformLocation(program, "resolution"), canvas.width, canvas.height);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
    gl.deleteProgram(program);
    return errorsIn(log ?? "");
  };
};
