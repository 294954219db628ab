// The forms of the count and of the arbiter. Each change is proposed to the referee, which says what it would record.
import { colours } from "./clock_view.js";
import { button, element, field, qsTr, segments } from "./page.js";

/** @typedef {import("./page.js").Child} Child */
/** @typedef {"adjust" | "undo" | "foul" | "no-show" | "score" | "restart" | "count" | "resign" | "claim"} Kind */

/**
 * @typedef {object} Entries
 * @property {Kind} kind
 * @property {string} side
 * @property {boolean} add
 * @property {string} time
 * @property {number} foul
 * @property {string} sanction
 * @property {string} winner
 * @property {string} black
 * @property {string} white
 * @property {string} reason
 */

export class RulingForm {
    /**
     * @param {import("./linked_table.js").LinkedTable} table
     * @param {Partial<Entries>} first
     * @param {() => void} onDone
     */
    constructor(table, first, onDone) {
        this.table = table;
        this.onDone = onDone;
        /** @type {Entries} */
        this.entries = {
            kind: "adjust", side: "black", add: true, time: table.view.usualPenalty, foul: 0, sanction: "warning",
            winner: "black", black: "", white: "", reason: "", ...first,
        };
        this.holdsFullCount = Number(this.entries.black) + Number(this.entries.white) === 64;
    }

    /** @param {Partial<Entries>} change */
    set(change) {
        this.table.act("propose", Object.assign(this.entries, change));
    }

    /** @returns {Child[]} */
    content() {
        const { canPlayOut } = this.table.view;
        if (this.entries.kind === "resign" || this.entries.kind === "claim") {
            return [element("h1", "", qsTr("End the game?")), ...this.footer()];
        }
        if (this.entries.kind === "count") {
            return [
                element("h1", "", canPlayOut ? qsTr("Count after playing out") : qsTr("Final count")),
                element("p", "quiet", canPlayOut
                    ? qsTr("The winner may stop at any point. Type both sides’ discs; the empty squares go to the loser.")
                    : qsTr("Type the discs on the board. On a full board one number is enough; with empty squares, give both.")),
                this.discFields(),
                ...this.footer(),
            ];
        }
        /** @type {[Kind, string][]} */
        const kinds = [["adjust", qsTr("Time")], ["undo", qsTr("Undo")], ["foul", qsTr("Foul")],
            ["no-show", qsTr("No-show")], ["score", qsTr("Score")], ["restart", qsTr("Restart")]];
        return [element("h1", "", qsTr("Arbiter")), segments(kinds, this.entries.kind, kind => this.set({ kind, time: this.table.view.usualPenalty })),
            ...this.details()];
    }

    /**
     * @private
     * @returns {Child[]}
     */
    footer() {
        const { proposal, warning, possible, confirmed, resultStands } = this.table.view;
        return [
            element("p", possible ? "banner" : "quiet", proposal),
            confirmed && element("p", "banner", resultStands),
            element("p", "banner failure", warning),
            button(qsTr("Record this"), () => this.table.act("record") && this.onDone(), { primary: true, disabled: !possible }),
        ];
    }

    /**
     * @private
     * @returns {Child[]}
     */
    details() {
        const { entries, table } = this;
        const time = field(qsTr("Minutes and seconds"), entries.time, typed =>
            this.set({ time: typed.normalize("NFKC") }));
        switch (entries.kind) {
        case "adjust":
            return [...this.sideChoice(qsTr("Whose")),
                segments([["add", qsTr("Add")], ["take", qsTr("Take away")]], entries.add ? "add" : "take",
                    way => this.set({ add: way === "add" })),
                time, ...this.footer()];
        case "foul":
            return [...this.sideChoice(qsTr("Offender")), this.foulChoice(),
                segments([["warning", qsTr("Warning")], ["time", qsTr("Time penalty")], ["loss", qsTr("Loss")]],
                    entries.sanction, sanction => this.set({ sanction })),
                entries.sanction === "time" && time, ...this.footer()];
        case "no-show":
            return [...this.sideChoice(qsTr("Absent")), ...this.footer()];
        case "score":
            return [element("p", "quiet", qsTr("Winner")),
                segments([...colours(table.view), ["draw", qsTr("Draw")], ["neither", qsTr("Neither")]], entries.winner,
                    winner => this.set({ winner })),
                this.discFields(), field(qsTr("Reason"), entries.reason, reason => this.set({ reason })), ...this.footer()];
        case "restart":
            return [element("p", "banner", qsTr("The board and both times go back to the start. The desk keeps the game so far.")),
                element("p", "banner", table.view.resultStands),
                button(qsTr("Start again"), () => {
                    table.act("startAgain");
                    this.onDone();
                }, { primary: true })];
        default:
            return this.footer();
        }
    }

    /**
     * @private
     * @param {string} label
     * @returns {Child[]}
     */
    sideChoice(label) {
        return [element("p", "quiet", label), segments(colours(this.table.view), this.entries.side, side => this.set({ side }))];
    }

    /**
     * @private
     * @returns {HTMLElement}
     */
    foulChoice() {
        /** @type {string[]} */
        const kinds = this.table.referee.ask({ call: "fouls" });
        const list = element("select", "", ...kinds.map((name, foul) => new Option(name, "", foul === this.entries.foul)));
        list.oninput = event => this.set({ foul: /** @type {HTMLSelectElement} */ (event.target).selectedIndex });
        return element("label", "", qsTr("Kind of foul"), list);
    }

    /**
     * @private
     * @returns {HTMLElement}
     */
    discFields() {
        return element("div", "row", ...colours(this.table.view).map(([side, colour]) => {
            const made = field(qsTr("%1’s discs", colour), this.entries[side], typed => {
                // In the correction of a full board the other side has the rest. Its old number could name the wrong winner.
                const rest = this.holdsFullCount ? { black: "", white: "" } : {};
                this.holdsFullCount = false;
                this.set({ ...rest, [side]: typed.normalize("NFKC") });
            }, "numeric");
            made.addEventListener("focusin", ({ target }) => /** @type {HTMLInputElement} */ (target).select());
            return made;
        }));
    }
}
