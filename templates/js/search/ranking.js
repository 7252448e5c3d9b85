// Orders the results: names that the query spells, then names that it is a part of, then the words of pages.
{
  const { telling, stems, edits, isSlipFor } = refgen.words;
  const NAMES_BETWEEN_PAGES = 2; // so that one word is not buried by the many names that start with it
  const LONGEST_QUERY = 2000;
  const MOST_TERMS = 12;

  const squashed = (text) => text.toLowerCase().replace(/\s+/g, "");
  const bare = (name) => squashed(name).replace(/^gl_/, "");
  const own = (test) => (entry) => test(entry.name);
  const ordinary = (test) => (entry) => !entry.isExactOnly && test(entry.name);
  const foreign = (test) => (entry) => entry.foreign.find(({ name }) => test(name));

  /** The identifiers of pasted code: what it calls, then built-in variables, then the rest. */
  const identifiers = (query) => {
    if (!/[()[\];=#]|[a-z_]\.[a-z]/i.test(query)) return [];
    const found = [...query.matchAll(/(?<![\w.])[a-z_]\w*(?=(\s*\()?)/gi)];
    const place = ([name, call]) => (/^gl_/i.test(name) || call ? 0 : 1);
    return [...new Set(found.sort((a, b) => place(a) - place(b)).map(([name]) => name))].slice(0, MOST_TERMS);
  };

  /** Tests of an entry, best first, in three groups. A match on another language's name gives that name. */
  const testsFor = (query, index) => {
    const typed = squashed(query);
    const terms = stems(query).join(" ");
    const pasted = identifiers(query);
    const isMisspelt = typed.length < 64 && !query.split(" ").every((word) => index.knows(word));
    const called = isMisspelt && pasted.length ? bare(pasted[0]) : bare(typed);
    return {
      exact: [
        own((name) => name === query),
        ordinary((name) => squashed(name) === typed),
        foreign((name) => name === query),
        foreign((name) => squashed(name) === typed),
        own((name) => bare(name) === typed || squashed(name) === typed),
        ...pasted.flatMap((word) => [ordinary((name) => name === word), foreign((name) => name === word)]),
        ...pasted.map((word) => own((name) => name === word)),
        ({ isExactOnly, document }) => !isExactOnly && terms && document.keywords.some((each) => each.join(" ") === terms),
      ],
      partial: [
        ordinary((name) => !name.includes(" ") && (squashed(name).startsWith(typed) || bare(name).startsWith(typed))),
        ordinary((name) => name.includes(" ") && squashed(name).startsWith(typed) && /\d$/.test(typed)),
        ordinary((name) => !/ |^GL_/.test(name) && squashed(name).includes(typed)),
        foreign((name) => squashed(name).startsWith(typed)),
        foreign((name) => typed.length > 3 && squashed(name).includes(typed)),
        ordinary((name) => isMisspelt && isSlipFor(called, bare(name), 1)),
        foreign((name) => isMisspelt && isSlipFor(called, bare(name), 1)),
        own((name) => isMisspelt && isSlipFor(called, bare(name))),
        foreign((name) => isMisspelt && isSlipFor(called, bare(name))),
      ],
      remote: [
        own((name) => typed.length > 2 && squashed(name).includes(typed)),
        ordinary((name) => isMisspelt && typed.length > 4 && edits(bare(typed), bare(name)).prefix <= 1),
      ],
    };
  };

  const byName = (entries, tests) => {
    const hits = [];
    for (const entry of entries) {
      const rank = tests.findIndex((test) => test(entry));
      if (rank < 0) continue;
      const { language, name } = tests[rank](entry);
      hits.push({ entry, rank, via: language && `${language} ${name}` });
    }
    const demerit = ({ entry }) => (entry.note ? 1000 : 0) + entry.name.length - entry.document.weight;
    return hits.sort((a, b) => a.rank - b.rank || demerit(a) - demerit(b));
  };

  /** The best entry of each page, best first. */
  const byWords = (index, query) => {
    const pages = new Set();
    const page = ({ entry }) => entry.url.split("#")[0];
    return index.scores([...new Set(telling(query).slice(0, MOST_TERMS).flatMap((word) => index.terms(word)))])
      .sort((a, b) => b.score - a.score)
      .filter((hit) => !pages.has(page(hit)) && pages.add(page(hit)));
  };

  refgen.rank = (index, text) => {
    const query = text.slice(0, LONGEST_QUERY).trim().replace(/\s+/g, " ");
    const { exact, partial, remote } = testsFor(query, index);
    const ranked = new Map();
    const take = (hits) => hits.forEach((hit) => ranked.has(hit.entry) || ranked.set(hit.entry, hit));
    const named = byName(index.entries, partial);
    const namedPages = new Set(named.map(({ entry }) => entry.document));
    const worded = byWords(index, query);

    take(byName(index.entries, exact));
    if (query.includes(" ")) {
      take(named.slice(0, 1));
      take(worded.filter(({ isWhole }) => isWhole).slice(0, NAMES_BETWEEN_PAGES));
    } else {
      take(named.filter(({ entry }) => !ranked.has(entry)).slice(0, NAMES_BETWEEN_PAGES));
      take(worded.filter(({ entry, isWhole }) => isWhole && !ranked.has(entry) && !namedPages.has(entry.document)).slice(0, 1));
    }
    take(named);
    take(worded);
    take(byName(index.entries, remote));
    return [...ranked.values()].map(({ entry: { name, url, note, document }, via }) => ({
      name, url, note: via || note, summary: document.summary,
    }));
  };
}
