// Ranks the rows of the search index: [name, url, summary, [[language, name there], ...], is legacy].
{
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

  const remembered = (compute, known = new Map()) => (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
  const lower = (text) => text.toLowerCase();
  const unprefixed = (name) => lower(name).replace(/^gl_/, "");
  const wordsOf = remembered((text) => lower(text.replace(/([a-z])([A-Z\d])/g, "$1 $2")).split(/[^\p{L}\d]+/u));
  // A plural finds the singular.
  const hasWords = (text, words) => {
    const own = wordsOf(text);
    return words.every((word) => own.some((found) => found.startsWith(word) || `${found}s` === word));
  };

  /** The ways in which a row can match, best first. A match on a foreign name gives that name. */
  const tests = (query) => {
    const typed = lower(query);
    const joined = typed.replace(/\s+/g, "");
    const words = wordsOf(query).filter(Boolean);
    const slips = joined.length < 3 || joined.length > 64 ? 0 : joined.length < 7 ? 1 : 2;
    const distance = remembered((name) => edits(unprefixed(joined), unprefixed(name)));
    const own = (test) => (row) => test(row[0], row[2]);
    const foreign = (test) => (row) => row[3].find(([, name]) => test(name));
    return [
      own((name) => name === query),
      own((name) => lower(name) === joined),
      foreign((name) => name === query),
      foreign((name) => lower(name) === typed),
      own((name) => unprefixed(name) === joined),
      own((name) => lower(name).startsWith(joined) || unprefixed(name).startsWith(joined)),
      own((name) => words.length && hasWords(name, words)),
      own((name) => lower(name).includes(joined)),
      foreign((name) => lower(name).startsWith(typed)),
      foreign((name) => typed.length > 2 && lower(name).includes(typed)),
      own((name, summary) => words.length && hasWords(`${name} ${summary}`, words)),
      own((name) => slips && distance(name).whole <= 1),
      own((name) => slips > 1 && distance(name).whole <= slips),
      own((name) => slips && joined.length > 4 && distance(name).prefix <= 1),
    ];
  };

  refgen.rank = (rows, text) => {
    // What is pasted from a shader may be a whole call.
    const ways = tests(text.trim().replace(/(?<=\w)\s*\(.*/, ""));
    const hits = [];
    for (const row of rows) {
      const [name, url, summary, , legacy] = row;
      const rank = ways.findIndex((test) => test(row));
      if (rank < 0) continue;
      const match = ways[rank](row);
      hits.push({ name, url, summary, legacy, rank, via: Array.isArray(match) ? match.join(" ") : "" });
    }
    return hits.sort((a, b) => a.rank - b.rank || a.legacy - b.legacy || a.name.length - b.name.length);
  };
}
