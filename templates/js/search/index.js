// Reads the data that `render/search_index.py` writes, and scores its entries by the words of a query.
{
  const { stem, stems, synonyms, isSlipFor } = refgen.words;
  const FIELDS = { name: 3.2, keyword: 3.2, summary: 2.6, foreign: 1.8, text: 0.8 };
  const NEAR = { synonym: 0.7, slip: 0.7, longer: 0.55, shorter: 0.5 };
  const SHORTEST_PART = 3;
  const FURTHER_FIELDS = 0.3; // what a word counts for in each field but its best

  const collect = (map, key, make) => map.get(key) ?? map.set(key, make()).get(key);

  refgen.SearchIndex = class {
    /** For each stem, how strongly each entry has it. */
    #postings = new Map();
    #nameStems = new Set();

    constructor({ documents, names, words }) {
      const read = documents.map(([url, summary, keywords, weight]) => ({
        url,
        summary,
        weight: weight / 10,
        keywords: keywords.map(stems),
        summaryStems: stems(summary),
        text: new Map(),
      }));
      for (const [word, steps] of Object.entries(words)) {
        const own = stem(word);
        let at = 0;
        for (const step of steps) {
          const { text } = read[(at += step)];
          text.set(own, (text.get(own) ?? 0) + 1);
        }
      }
      this.entries = names.map(([name, document, anchor = "", note = "", foreign = [], isExactOnly = false]) => ({
        name,
        note,
        isExactOnly,
        document: read[document],
        url: read[document].url + (anchor && `#${anchor}`),
        foreign: foreign.flatMap(([language, ...others]) => others.map((other) => ({ language, name: other }))),
        stems: stems(name),
      }));
      for (const entry of this.entries) {
        entry.document.title ??= entry.name;
        if (entry.isExactOnly) entry.note ||= entry.document.title;
        else this.#add(entry);
      }
    }

    /** Whether some entry has this word. */
    knows(word) {
      return this.#postings.has(stem(word));
    }

    /** The stem of a word, or those of the two that it runs together if only they are known: `arcsine`. */
    terms(word) {
      for (let cut = word.length - SHORTEST_PART; cut >= SHORTEST_PART && !this.knows(word); cut--) {
        const parts = [word.slice(0, cut), word.slice(cut)];
        if (parts.every((part) => this.knows(part))) return parts.map(stem);
      }
      return [stem(word)];
    }

    /** The score of each entry that has any of `terms`, and whether it has them all. */
    scores(terms) {
      const found = new Map();
      let total = 0;
      for (const term of terms) {
        const { strengths, rarity } = this.#matches(term);
        total += rarity;
        for (const [entry, strength] of strengths) {
          const sums = collect(found, entry, () => ({ score: 0, covered: 0, count: 0 }));
          sums.score += strength * rarity;
          sums.covered += rarity;
          sums.count += 1;
        }
      }
      return [...found].map(([entry, { score, covered, count }]) => ({
        entry,
        score: score * (covered / total) * entry.document.weight * this.#fit(entry, terms),
        isWhole: count === terms.length,
      }));
    }

    #add(entry) {
      const { keywords, summaryStems, text } = entry.document;
      const strengths = new Map();
      const note = (terms, strength) => new Set(terms).forEach((term) => collect(strengths, term, Array).push(strength));
      note(entry.stems, FIELDS.name);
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
        else if (!isKnown && term.length > 4 && isSlipFor(term, other, 1)) near.set(other, NEAR.slip);
      }
      const strengths = new Map();
      for (const [other, nearness] of near) {
        for (const [entry, strength] of this.#postings.get(other) ?? []) {
          strengths.set(entry, Math.max(strengths.get(entry) ?? 0, strength * nearness));
        }
      }
      return { strengths, rarity: Math.log(1 + this.entries.length / Math.max(strengths.size, 20)) };
    }

    /** More than 1 where the query is most of the entry's name, or has words in the order of its summary or a keyword. */
    #fit(entry, terms) {
      const named = entry.stems.filter((own) => terms.some((term) => term.startsWith(own))).length;
      const phrases = [entry.document.summaryStems, ...entry.document.keywords].map((each) => ` ${each.join(" ")} `);
      const inOrder = terms.slice(1).filter((term, at) => phrases.some((each) => each.includes(` ${terms[at]} ${term} `)));
      return (1 + 0.35 * (named / (entry.stems.length || 1)) ** 2) * (1 + (0.5 * inOrder.length) / terms.length);
    }
  };
}
