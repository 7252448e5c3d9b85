// Orders the results: names that the query spells, then names that it is a part of, then the words of pages.
{
  const { tokens, stems, edits, isTypoOf } = refgen.words;
  const NAMES_BETWEEN_PAGES = 2; // so that one word is not buried by the many names that start with it
  const LONGEST_QUERY = 2000;
  const MOST_TERMS = 12;
  const CORE_WEIGHT = 0.9;

  const squashed = (text) => text.toLowerCase().replace(/\s+/g, "");
  const bare = (name) => squashed(name).replace(/^gl_/, "");
  const own = (test) => (entry) => test(entry.name);
  const ordinary = (test) => (entry) => !entry.isExactOnly && test(entry.name);
  const isPlainName = (index, entry, target) =>
    !entry.name.includes("-") && (!entry.note || (entry.note === "legacy" && index.offer(entry, target) === "c"));
  const foreign = (test) => (entry) => entry.foreign.find(({ name }) => test(name));

  /** The identifiers of pasted code: what it calls, then built-in variables, then the rest. */
  const identifiers = (query) => {
    if (!/[()[\];=#]|[a-z_]\.[a-z]/i.test(query)) return [];
    const found = [...query.matchAll(/(?:(?<![\w.])|(?<=\.)(?=\w+\s*\())[a-z_]\w*(?=(\s*\()?)/gi)];
    const place = ([name, call]) => (/^gl_/i.test(name) || call ? 0 : 1);
    return [...new Set(found.sort((a, b) => place(a) - place(b)).map(([name]) => name))].slice(0, MOST_TERMS);
  };

  /** Tests of an entry, best first, in three groups. A match on another language's name gives that name. */
  const testsFor = (query, index, target) => {
    const typed = squashed(query);
    const terms = stems(query);
    const isQuery = (phrase) => terms.length > 0 && phrase.join("") === terms.join("");
    // For a phrase, an extension's page or a legacy one must compete with the core by its words.
    const mayLead = (entry) => !query.includes(" ") || index.weight(entry, target) >= CORE_WEIGHT || entry.note === "version";
    const pasted = identifiers(query);
    const compounds = (query.match(/\w*(?:[a-z][A-Z]|_)\w*/g) ?? []).slice(0, MOST_TERMS); // as in a validation message
    const isMisspelt = typed.length < 64 && !index.knowsAll(query);
    const called = isMisspelt && pasted.length ? bare(pasted[0]) : bare(typed);
    return {
      exact: [
        own((name) => name === query),
        ordinary((name) => squashed(name) === typed),
        foreign((name) => name === query),
        foreign((name) => squashed(name) === typed),
        // The phrase "ray query" asks for the topic, and not for Vulkan's feature `rayQuery`.
        (query.includes(" ") ? ordinary : own)((name) => bare(name) === typed || squashed(name) === typed),
        ...pasted.flatMap((word) => [ordinary((name) => name === word), foreign((name) => name === word)]),
        ...pasted.map((word) => own((name) => name === word)),
        ...compounds.map((word) => (entry) => entry.isExactOnly && entry.name === word),
        (entry) => query.includes(" ") && entry.name.includes(" ") && isQuery(entry.stems),
        (entry) => query.includes(" ") && !entry.isExactOnly && mayLead(entry) && entry.document.verbatimKeywords.includes(query.toLowerCase()),
        (entry) => !entry.isExactOnly && mayLead(entry) && [entry.document.definition, entry.document.summaryStems, ...entry.document.keywords].some(isQuery),
        (entry) => entry.isExactOnly && entry.name.includes("_") && bare(entry.name).replaceAll("_", "") === typed,
      ],
      partial: [
        ordinary((name) => !name.includes(" ") && (squashed(name).startsWith(typed) || bare(name).startsWith(typed))),
        ordinary((name) => name.includes(" ") && squashed(name).startsWith(typed) && /\d$/.test(typed)),
        ordinary((name) => !/ |^GL_/.test(name) && squashed(name).includes(typed)),
        own((name) => /[a-z]_[a-z]+_/.test(typed) && (squashed(name).startsWith(typed) || bare(name).startsWith(typed))),
        foreign((name) => squashed(name).startsWith(typed)),
        foreign((name) => typed.length > 3 && squashed(name).includes(typed)),
        ordinary((name) => isMisspelt && isTypoOf(called, bare(name), 1)),
        foreign((name) => isMisspelt && isTypoOf(called, bare(name), 1)),
        own((name) => isMisspelt && isTypoOf(called, bare(name))),
        foreign((name) => isMisspelt && isTypoOf(called, bare(name))),
      ],
      remote: [
        own((name) => typed.length > 2 && squashed(name).includes(typed)),
        ordinary((name) => isMisspelt && typed.length > 4 && edits(bare(typed), bare(name)).prefix <= 1),
      ],
    };
  };

  /** `scores` orders the entries that match alike, where it has them. */
  const byName = (index, tests, target, scores = new Map()) => {
    const hits = [];
    for (const entry of index.entries) {
      const rank = tests.findIndex((test) => test(entry));
      if (rank < 0) continue;
      const { language, name } = tests[rank](entry);
      hits.push({ entry, rank, via: language && `${language} ${name}` });
    }
    const penalty = ({ entry }) => (isPlainName(index, entry, target) ? 0 : 1000) + entry.name.length - (entry.isExactOnly ? 0 : 10 * index.weight(entry, target));
    const score = ({ entry }) => scores.get(entry) ?? 0;
    return hits.sort((a, b) => a.rank - b.rank || score(b) - score(a) || penalty(a) - penalty(b));
  };

  /** Every entry that has a word of the query, best first. */
  const byWords = (index, query, target) =>
    index.scores(tokens(query).slice(0, MOST_TERMS), target).sort((a, b) => b.score - a.score);

  const firstOfEachPage = (hits) => {
    const pages = new Set();
    const page = ({ entry }) => entry.url.split("#")[0];
    return hits.filter((hit) => !pages.has(page(hit)) && pages.add(page(hit)));
  };

  /** The results for some text, best first. Those that `target` lacks count for less. */
  refgen.rank = (index, text, target = "") => {
    const query = text.slice(0, LONGEST_QUERY).trim().replace(/\s+/g, " ");
    const { exact, partial, remote } = testsFor(query, index, target);
    const ranked = new Map();
    const take = (hits) => hits.forEach((hit) => ranked.has(hit.entry) || ranked.set(hit.entry, hit));
    const named = byName(index, partial, target);
    const namedPages = new Set(named.map(({ entry }) => entry.document));
    const scored = byWords(index, query, target);
    const worded = firstOfEachPage(scored);

    take(byName(index, exact, target, new Map(scored.map(({ entry, score }) => [entry, score]))));
    // Whole words also occur by chance in long names, so there only the usual names lead.
    const isWords = index.knowsAll(query);
    if (query.includes(" ")) {
      take(named.filter(({ entry, rank }) => !isWords || rank === 0 || index.weight(entry, target) >= CORE_WEIGHT).slice(0, 1));
      take(worded.slice(0, NAMES_BETWEEN_PAGES));
    } else {
      const leading = named.filter(({ entry }) => !isWords || isPlainName(index, entry, target));
      take(leading.filter(({ entry }) => !ranked.has(entry)).slice(0, NAMES_BETWEEN_PAGES));
      take(worded.filter(({ entry, isWhole }) => isWhole && !ranked.has(entry) && !namedPages.has(entry.document)).slice(0, 1));
    }
    take(named);
    take(worded);
    take(byName(index, remote, target));
    // A heading may be the very word that it explains.
    const distinct = new Map([...ranked.values()].map((hit) => [`${hit.entry.name} ${hit.entry.url}`, hit]));
    return [...distinct.values()].map(({ entry: { name, url, note, document }, via }) => ({
      name, url, note: via || note, summary: document.summary || (name === document.title ? "" : document.title),
    }));
  };
}
