// Reads the data that `render/search_index.py` writes, and scores its entries by the words of a query.
{
  const { stem, stems, synonyms, isTypoOf } = refgen.words;
  const FIELDS = { name: 3.2, keyword: 3.2, summary: 2.6, foreign: 1.8, text: 0.8 };
  const NEAR = { synonym: 0.7, typo: 0.7, longer: 0.55, shorter: 0.5 };
  const SHORTEST_PART = 3;
  const FURTHER_FIELDS = 0.3; // what a word counts for in each field but its best
  const OFFERS = { e: 0.9, "-": 0.3 }; // for a page that the reader's target has by extension, or lacks
  // For an entry whose name, or a word of the language that it explains, is the query's first word or a later one
  const EXACT_NAME = { first: 2, later: 1.3 };
  const WEAK_WORD = 0.3; // what a number or a single letter counts for beside a word

  const collect = (map, key, make) => map.get(key) ?? map.set(key, make()).get(key);

  refgen.SearchIndex = class {
    /** For each stem, how strongly each entry has it. */
    #postings = new Map();
    #nameStems = new Set();
    #common = new Set(); // stems in the text of so many pages that the index does not say which
    #targets;
    #worded;

    constructor({ documents, names, words, constants = {}, targets = [], offers = [] }) {
      this.#targets = targets;
      const read = documents.map(([url, summary, keywords, weight, offer]) => ({
        url,
        summary,
        weight: weight / 10,
        offer: offers[offer] ?? "",
        terms: [], // the words of the language that it explains
        keywords: keywords.map(stems),
        verbatimKeywords: keywords.map((keyword) => keyword.toLowerCase()),
        summaryStems: stems(summary),
        definition: stems(summary.split(":")[0]), // "ceiling", of "ceiling: round up"
        text: new Map(),
      }));
      for (const [word, steps] of Object.entries(words)) {
        const own = stem(word);
        if (!steps.length) this.#common.add(own);
        let at = 0;
        for (const step of steps) {
          const { text } = read[(at += step)];
          text.set(own, (text.get(own) ?? 0) + 1);
        }
      }
      const ofConstants = Object.entries(constants).flatMap(([name, places]) => places.map((at) => [name, at, "", "", [], true]));
      this.entries = [...names, ...ofConstants].map(([name, document, anchor = "", note = "", foreign = [], isExactOnly = false]) => ({
        name,
        note,
        isExactOnly,
        document: read[document],
        url: anchor ? `${read[document].url.split("#")[0]}#${anchor}` : read[document].url,
        foreign: foreign.flatMap(([language, ...others]) => others.map((other) => ({ language, name: other }))),
        stems: stems(name),
      }));
      for (const entry of this.entries) {
        entry.document.title ??= entry.name;
        if (entry.isExactOnly && entry.note === "guide" && entry.url.includes("#")) entry.document.terms.push(entry.name);
        if (entry.isExactOnly) entry.note ||= entry.document.title;
      }
      this.#worded = this.entries.filter((entry) => !entry.isExactOnly);
      for (const entry of this.#worded) this.#add(entry);
    }

    /** What `target` has of an entry's page, if that is known: c(ore), e(xtension) or -. */
    offer({ document }, target) {
      return document.offer[this.#targets.indexOf(target)];
    }

    /** How much an entry counts for a reader with this target. What is legacy elsewhere may be all that it has. */
    weight(entry, target) {
      const offer = this.offer(entry, target);
      return offer === "c" ? Math.max(entry.document.weight, 1) : entry.document.weight * (OFFERS[offer] ?? 1);
    }

    /** Whether some entry has this word. */
    knows(word) {
      return this.#postings.has(stem(word));
    }

    knowsAll(query) {
      return query.split(" ").every((word) => this.knows(word));
    }

    /** The stem of a word, or those of the two that it runs together if only they are known: `arcsine`. */
    #terms(word) {
      for (let cut = word.length - SHORTEST_PART; cut >= SHORTEST_PART && !this.knows(word); cut--) {
        const parts = [word.slice(0, cut), word.slice(cut)];
        if (parts.every((part) => this.knows(part))) return parts.map(stem);
      }
      return [stem(word)];
    }

    /** The score of each entry that has any of `words`, and whether it has them all. */
    scores(words, target) {
      const terms = [...new Set(words.flatMap((word) => this.#terms(word)))];
      const found = new Map();
      let total = 0;
      for (const term of terms) {
        const { strengths, rarity } = this.#matches(term);
        // A page may well have a common word in its text, so to lack it elsewhere counts for little.
        const needed = this.#common.has(term) ? WEAK_WORD * rarity : rarity;
        total += needed;
        for (const [entry, strength] of strengths) {
          const sums = collect(found, entry, () => ({ score: 0, covered: 0, count: 0 }));
          sums.score += strength * rarity;
          sums.covered += needed;
          sums.count += 1;
        }
      }
      return [...found].map(([entry, { score, covered, count }]) => ({
        entry,
        score: score * this.#share(entry, words, covered / total) * this.weight(entry, target) * this.#fit(entry, terms),
        isWhole: count === terms.length,
      }));
    }

    #add(entry) {
      const { keywords, summaryStems, terms, text } = entry.document;
      const strengths = new Map();
      const note = (found, strength) => new Set(found).forEach((term) => collect(strengths, term, Array).push(strength));
      note(entry.stems, FIELDS.name);
      note(terms.map(stems).filter((each) => each.length === 1).flat(), FIELDS.keyword);
      note(keywords.flat(), FIELDS.keyword);
      note(summaryStems, FIELDS.summary);
      note(entry.foreign.flatMap(({ name }) => stems(name)), FIELDS.foreign);
      for (const [term, count] of text) note([term], FIELDS.text * (1 + Math.log(count) / 2));
      for (const [term, each] of strengths) {
        const best = Math.max(...each);
        const rest = each.reduce((sum, one) => sum + one) - best;
        collect(this.#postings, term, () => new Map()).set(entry, best + FURTHER_FIELDS * rest);
      }
      if (entry.stems.length === 1) this.#nameStems.add(entry.stems[0]);
    }

    /** The entries that have a term or something near it, and how much it tells them from the rest. */
    #matches(term) {
      const isKnown = this.#postings.has(term);
      const near = new Map([[term, 1], ...synonyms(term).map((other) => [other, NEAR.synonym])]);
      for (const other of this.#postings.keys()) {
        if (near.has(other)) continue;
        if (other.startsWith(term) && (term.length > 2 || !isKnown)) near.set(other, NEAR.longer);
        else if (other.length > 2 && term.startsWith(other) && this.#nameStems.has(other)) near.set(other, NEAR.shorter);
        else if (!isKnown && term.length > 3 && isTypoOf(term, other, 1)) near.set(other, NEAR.typo);
      }
      const strengths = new Map();
      for (const [other, nearness] of near) {
        for (const [entry, strength] of this.#postings.get(other) ?? []) {
          strengths.set(entry, Math.max(strengths.get(entry) ?? 0, strength * nearness));
        }
      }
      const rarity = Math.log(1 + this.#worded.length / Math.max(strengths.size, 20));
      return { strengths, rarity: /^(\d[\d.]*|.)$/.test(term) ? WEAK_WORD * rarity : rarity };
    }

    /** What it counts for to have this share of the words. After a name, the rest mostly say what is wanted of it. */
    #share({ name, document }, words, share) {
      const spells = (word) => word === name || document.terms.includes(word);
      const place = words.findIndex((word) => spells(word) || synonyms(stem(word)).includes(name));
      return place < 0 ? share : place === 0 ? EXACT_NAME.first * Math.sqrt(share) : EXACT_NAME.later * share;
    }

    /** More than 1 where the query is most of the entry's name, holds a keyword, or has words in the order of one or of its summary. */
    #fit(entry, terms) {
      const named = entry.stems.filter((own) => terms.some((term) => term.startsWith(own))).length;
      const phrases = [entry.document.summaryStems, ...entry.document.keywords].map((each) => ` ${each.join(" ")} `);
      const inOrder = terms.slice(1).filter((term, at) => phrases.some((each) => each.includes(` ${terms[at]} ${term} `)));
      const hasKeyword = entry.document.keywords.some((each) => each.length > 1 && ` ${terms.join(" ")} `.includes(` ${each.join(" ")} `));
      const phrasing = 1 + (0.5 * inOrder.length) / terms.length + (hasKeyword ? 1 : 0);
      return (1 + 0.35 * (named / (entry.stems.length || 1)) ** 2) * phrasing;
    }
  };
}
