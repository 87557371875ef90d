/** Reads the notation of moves. */

export const verbOf = (move: string) => move.split(" ")[0] ?? "";

/** All that follows the verb: a link, a site, a card's number, or a contract and a symbol. */
export const targetOf = (move: string) => move.split(" ").slice(1).join(" ");

export const withVerb = (moves: string[], ...verbs: string[]) => moves.filter((move) => verbs.includes(verbOf(move)));

export const targets = (moves: string[], ...verbs: string[]) => withVerb(moves, ...verbs).map(targetOf);

export function endsOf(link: string): [string, string] {
  const [a = "", b = ""] = link.split(" ");
  return [a, b];
}
