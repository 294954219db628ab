// Puts a division's views together from the site's parts, as live_views.cpp does for the hall.
import { element } from "./page.js";
import { Unpacker } from "./site_tables.js";

/** @typedef {import("./site_tables.js").Packed} Packed */
/** @typedef {import("./site_tables.js").PackedTable} PackedTable */
/** @typedef {import("./site_tables.js").Part} Part */
/** @typedef {(name: string) => Promise<any>} Load */
/**
 * @typedef {object} RoundPart
 * @property {PackedTable} results
 * @property {PackedTable} games a row for each player
 * @property {string | null} reports the file with a row for each side of a reviewed game
 * @property {[number, Packed, Packed][] | null} crosstable by player: the opponent's key, the outcome and the discs
 */

/**
 * @param {Unpacker} unpacker
 * @param {PackedTable} head
 * @param {RoundPart[]} rounds
 * @param {string[]} keys of the players, ascending
 * @returns {Node[]}
 */
function crosstableOf(unpacker, head, rounds, keys) {
    const ranks = new Map(head.rows.map((row, place) => [unpacker.playerOf(row), (head.ranks || [])[place]]));
    const columns = rounds.flatMap(round => round.crosstable ? [round.crosstable] : []);
    const places = new Map(keys.map((key, place) => [key, place]));
    const rows = head.rows.map(row => [...row, ...columns.map(column => {
        const [opponent, outcome, discs] = column[places.get(unpacker.playerOf(row)) || 0];
        return `${unpacker.text(outcome).replace("%1", String(ranks.get(String(opponent))))}\n${unpacker.text(discs)}`.trim();
    })]);
    /** @type {PackedTable["columns"]} */
    const headings = columns.map((_, place) => [String(place + 1), "centred", ""]);
    return unpacker.table({ ...head, columns: [...head.columns, ...headings], rows }, columns.length);
}

/**
 * @param {Unpacker} unpacker
 * @param {string} key
 * @param {Part[]} standings
 * @param {(PackedTable | null)[][]} byRound the games, and the reports
 * @param {Part} noGames
 * @returns {Node[]}
 */
function placeAndGamesOf(unpacker, key, standings, byRound, noGames) {
    /** @type {(table: PackedTable) => Packed[][]} */
    const ownRows = table => table.rows.filter(row => unpacker.playerOf(row) === key);
    const places = standings.flatMap(part => "rows" in part && ownRows(part).length > 0 ? [{ ...part, rows: ownRows(part) }] : []);
    const tables = byRound.flatMap(rounds => {
        const any = rounds.find(Boolean);
        const rows = rounds.flatMap((round, place) => (round ? ownRows(round) : []).map(
            ([subject, match, ...rest]) => [subject, unpacker.text(match) || String(place + 1), ...rest]));
        return any && rows.length > 0 ? [{ ...any, rows }] : [];
    });
    return [...places, ...tables.length > 0 ? tables : [noGames]].flatMap(part => unpacker.nodes(part));
}

/**
 * @param {Load} load
 * @param {{id: number, part: string}} entry
 * @param {import("./live_page.js").Subject} subject
 * @param {number} place of the reader's language
 * @returns {Promise<Node[]>}
 */
export async function divisionView(load, entry, subject, place) {
    const division = await load(entry.part);
    const { labels, names } = await load(division.players);
    const unpacker = new Unpacker(entry.id, labels, place);
    /** @type {(files: string[]) => Promise<any[]>} */
    const loadAll = files => Promise.all(files.map(load));
    /** @type {(parts: Part[]) => Node[]} */
    const unpack = parts => parts.flatMap(part => unpacker.nodes(part));
    if (subject.view === "player" && subject.id in names) {
        /** @type {RoundPart[]} */
        const rounds = await loadAll(division.rounds);
        const reports = await Promise.all(rounds.map(round => round.reports ? load(round.reports) : null));
        return [element("h2", "player", unpacker.text(names[subject.id])),
            ...placeAndGamesOf(unpacker, subject.id, division.standings, [rounds.map(round => round.games), reports], division.noResults)];
    }
    switch (subject.view) {
    case "standings":
        return unpack(division.standings);
    case "results":
        return unpack(division.rounds.length === 0 ? [division.noResults]
            : (await loadAll(division.rounds)).map(round => round.results).reverse());
    case "crosstable":
        return "markup" in division.crosstable ? unpack([division.crosstable])
            : crosstableOf(unpacker, division.crosstable, await loadAll(division.rounds), Object.keys(names));
    default:
        return unpack(await loadAll(division[subject.view === "player" ? "find" : subject.view]));
    }
}
