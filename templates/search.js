// Text as it is searched: "cote divoire" finds Côte d’Ivoire, and "lodz" Łódź.
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ħ: "h", ɓ: "b", ɗ: "d", ƙ: "k" };
const fold = (text) =>
  text
    .replaceAll("´", "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'`‘’ʻʼʾʿ′]/gu, "")
    .replace(/\p{Pd}/gu, " ")
    .replace(/[^\0-\x7f]/g, (letter) => PLAIN[letter] ?? letter);
const wordsOf = (text) => fold(text).split(/\s+/).filter(Boolean);
