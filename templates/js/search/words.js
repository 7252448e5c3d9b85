"use strict";
// Text as the stems that search compares.
{
  const STOP_WORDS = new Set(
    "a an and are as at be by can do does for from get gl glsl how i in into is it its my of on or that the this to use what when with".split(" "),
  );
  // What people call a thing, then what the reference calls it.
  const SYNONYMS = `thread invocation, lane invocation, warp subgroup, wave subgroup, wavefront subgroup, block workgroup,
    threadgroup workgroup, pixel fragment, screen window, colour color, matrices matrix, vertices vertex, indices index,
    position coordinate, index id, count number, magnitude length, mipmap level, mip level, lod level, sync barrier,
    synchronize barrier, fence barrier, largest maximum, smallest minimum, larger maximum, smaller minimum,
    largest greatest, smallest least, biggest greatest, biggest maximum,
    arc inverse, gradient derivative, read load, write store, dimension size, resolution size, cast convert,
    convert conversion, cast conversion, kill discard, bitcast reinterpret, blend mix, swap exchange, sum add, product multiply, boolean bool, integer int`;
  const ENDING = /(?:at(?:ion|ing|ed|e|or)|ion|ing|ed|ly|e)$/;
  const SHORTEST_STEM = 3;

  const stem = (word) => {
    if (word.length <= SHORTEST_STEM) return word;
    const singular = word.replace(/ies$/, "y").replace(/(?<![siu])s$/, "").replace(/is(?=e|at|ing)/, "iz");
    const cut = singular.replace(ENDING, "").replace(/([bgmnpt])\1$/, "$1");
    return cut.length < SHORTEST_STEM ? singular : cut;
  };

  const split = (text) =>
    text.replace(/([a-z])([A-Z])|([A-Z]{2})([A-Z][a-z])/g, "$1$3 $2$4").replace(/([a-z]{2})(\d)/gi, "$1 $2")
      .toLowerCase().match(/\d+\.\d+|[\p{L}\d]+/gu) ?? [];

  const tokens = (text) => split(text.replace(/WebGL/g, "webgl")).filter((word) => !STOP_WORDS.has(word));

  /** Insertions, deletions, changes and swaps that turn `typed` into `name`, and into its best prefix. */
  const edits = (typed, name) => {
    let earlier;
    let last = Array.from({ length: name.length + 1 }, (_, j) => j);
    for (let i = 1; i <= typed.length; i++) {
      const row = [i];
      for (let j = 1; j <= name.length; j++) {
        row[j] = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + (typed[i - 1] !== name[j - 1]));
        const swapped = i > 1 && j > 1 && typed[i - 1] === name[j - 2] && typed[i - 2] === name[j - 1];
        if (swapped) row[j] = Math.min(row[j], earlier[j - 2] + 1);
      }
      [earlier, last] = [last, row];
    }
    return { whole: last.at(-1), prefix: Math.min(...last) };
  };

  const pairs = SYNONYMS.split(",").map((pair) => pair.trim().split(" ").map(stem));

  refgen.words = {
    stem,
    edits,
    tokens,
    stems: (text) => tokens(text).map(stem),
    synonyms: (term) => pairs.filter(([theirs]) => theirs === term).map(([, ours]) => ours),
    /** Whether `typed` is `word` with no more typos than its length allows. */
    isTypoOf(typed, word, most = typed.length < 7 ? 1 : 2) {
      return typed.length > 2 && Math.abs(typed.length - word.length) <= most && edits(typed, word).whole <= most;
    },
  };
}
