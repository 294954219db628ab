// What lies over the clocks. Everything that can end or reset a game is here.
import { colours, linkState, nameOf } from "./clock_view.js";
import { button, element, field, languageSwitch, qsTr } from "./page.js";
import { RulingForm } from "./ruling_forms.js";

/** @typedef {import("./page.js").Child} Child */
/** @typedef {import("./referee.js").Side} Side */
/** @typedef {"" | "peek" | "pause" | "ruling" | "display" | "desk"} Name "" lets the game decide */

export class Panels {
    /** @param {import("./linked_table.js").LinkedTable} table */
    constructor(table) {
        this.table = table;
        /** @type {Name} */
        this.asked = "";
        this.askedAt = "";
        this.form = new RulingForm(table, {}, () => this.show(""));
        this.spareDesk = "";
        /** @type {string | null} */
        this.wrongAddress = null;
    }

    /** @param {Name} name */
    show(name) {
        this.asked = name;
        this.askedAt = this.moment();
        this.table.onChange();
    }

    /** Enter in a field is the panel's main button, unless there is a warning to read. */
    submit() {
        const main = document.querySelector("#cover .primary");
        if (main instanceof HTMLElement && (this.asked === "desk" || this.table.view.warning === "")) {
            main.click();
        }
    }

    /** @returns {HTMLElement} */
    cover() {
        if (this.askedAt !== this.moment()) {
            this.asked = "";
        }
        const content = this.content();
        return element("div", "", { id: "cover", hidden: content.length === 0 }, element("div", "stack", ...content));
    }

    /**
     * A panel that was asked for closes when this changes.
     * @private
     * @returns {string}
     */
    moment() {
        const { game, serial, phase } = this.table.view;
        return [game, serial, phase].join();
    }

    /**
     * @private
     * @param {string} text
     * @param {Partial<import("./ruling_forms.js").Entries>} first
     * @param {boolean} [primary]
     * @returns {HTMLElement}
     */
    formButton(text, first, primary = false) {
        return button(text, () => {
            this.form = new RulingForm(this.table, first, () => this.show(""));
            this.form.set({});
            this.show("ruling");
        }, { primary });
    }

    /**
     * @private
     * @returns {Child[]}
     */
    content() {
        const { view, store } = this.table;
        const back = button(qsTr("Back"), () => this.show(""));
        /** @type {(title: string, content: Child[]) => Child[]} */
        const asked = (title, content) => [element("h1", "", title), ...content, back];
        if (store.isLeft) {
            return [element("h1", "", qsTr("This table is open in another tab")),
                button(qsTr("Use this tab"), () => location.reload(), { primary: true })];
        }
        switch (this.asked) {
        case "peek":
            return [];
        case "pause":
            return asked(qsTr("Before the game"), this.commonButtons());
        case "ruling":
            return [...this.form.content(), back];
        case "display":
            return asked(qsTr("Display"), this.display());
        case "desk":
            return asked(qsTr("Spare desk"), this.desk());
        default:
            if (view.link.waiting) {
                return this.waiting();
            }
            if (view.hiddenDisc.question) {
                return this.hiddenDisc();
            }
            return view.phase === "paused" ? this.pause() : view.phase === "finished" ? this.scoreSheet() : [];
        }
    }

    /**
     * @private
     * @returns {Child[]}
     */
    waiting() {
        const { trouble, view } = this.table;
        return [
            element("h1", "", view.link.table > 0 ? qsTr("Table %1", view.link.table) : qsTr("Looking for the desk…")),
            element("p", "quiet", view.link.event),
            element("p", "banner failure", view.game === 0 ? trouble : view.link.refusal),
            element("p", "", view.link.notice),
            ...this.linkButtons(),
        ];
    }

    /**
     * @private
     * @returns {Child[]}
     */
    hiddenDisc() {
        const { view, trouble } = this.table;
        const { question, explanation, options, canGoBack } = view.hiddenDisc;
        const [one, other, real] = options.map((text, option) =>
            button(text, () => this.table.act("answerDisc", { option }), { primary: option < 2 }));
        return [
            element("p", "quiet", [view.link.title, `${view.black.name} – ${view.white.name}`].filter(Boolean).join(" · ")),
            element("h1", "", question),
            element("p", "banner failure", trouble),
            element("p", "banner", view.link.remark),
            element("p", "", explanation),
            element("div", "stack answers", one, other),
            real || false,
            element("div", "row",
                canGoBack && button(qsTr("Back"), () => this.table.act("takeBackDisc")),
                button(qsTr("More…"), () => this.show("pause")),
                languageSwitch(() => this.table.followLanguage())),
        ];
    }

    /**
     * @private
     * @returns {Child[]}
     */
    pause() {
        const { view, trouble } = this.table;
        return [
            element("h1", "", view.stoppedByLastMove ? qsTr("The game is over") : qsTr("Paused")),
            element("p", "banner failure", trouble),
            element("p", "banner", view.link.remark),
            element("p", "banner", view.pauseReason),
            element("div", "row times", ...colours(view).map(([side, colour]) => element("span", "", `${colour} ${view[side].face}`))),
            !view.stoppedByLastMove && button(qsTr("Resume"), () => this.table.act("resume"), { primary: true }),
            view.mode !== "board"
                && this.formButton(qsTr("Game over: enter the count"), { kind: "count" }, view.stoppedByLastMove),
            view.stoppedByLastMove && button(qsTr("Erase last move"), () => this.table.act("erase")),
            view.canClaim && this.formButton(qsTr("Claim the flag"), { kind: "claim" }),
            element("div", "row", ...colours(view).map(([side, colour]) =>
                this.formButton(qsTr("%1 resigns", colour), { kind: "resign", side }))),
            ...this.commonButtons(),
        ];
    }

    /**
     * @private
     * @returns {Child[]}
     */
    scoreSheet() {
        const { view, trouble } = this.table;
        const unconfirmed = view.link.trouble || view.link.remark ? "" : qsTr("The result goes to the event once it is confirmed.");
        return [
            element("h1", "", view.headline),
            element("p", "banner", view.link.remark),
            element("p", "", `${view.notice} ${view.explanation}`.trim()),
            element("div", "row", this.scoreColumn("black"), this.scoreColumn("white")),
            element("p", "banner failure", trouble),
            view.confirmed ? element("p", view.link.recorded ? "good" : "banner", view.link.delivery) : element("p", "quiet", unconfirmed),
            view.canPlayOut && this.formButton(qsTr("Played out…"), { kind: "count" }),
            view.canRecount && this.formButton(qsTr("Correct the count…"),
                { kind: "count", black: view.black.counted, white: view.white.counted }),
            ...this.commonButtons(),
        ];
    }

    /**
     * @private
     * @param {Side} side
     * @returns {HTMLElement}
     */
    scoreColumn(side) {
        const seat = this.table.view[side];
        /** @type {(label: string, value: string) => HTMLElement} */
        const figure = (label, value) => element("p", "", label, element("b", "", value));
        const text = seat.confirmed ? qsTr("Confirmed") : seat.mustConfirm ? qsTr("%1 confirms", seat.colour) : qsTr("Absent");
        return element("div", "stack column", nameOf(this.table.view, side),
            figure(qsTr("On the board"), seat.counted), figure(qsTr("Empty squares"), seat.emptySquares),
            figure(qsTr("Recorded"), seat.recorded),
            button(text, () => this.table.act("confirm", { side }), { primary: seat.mustConfirm, disabled: !seat.mustConfirm }));
    }

    /**
     * @private
     * @returns {Child[]}
     */
    commonButtons() {
        const { view } = this.table;
        const afterTheEnd = view.canReopen ? "undo" : "score";
        return [
            view.link.nextGame !== "" && button(qsTr("Next game: %1", view.link.nextGame), () => this.table.act("nextGame"), { primary: true }),
            element("div", "row",
                this.formButton(qsTr("Arbiter…"), { kind: view.phase === "finished" ? afterTheEnd : "adjust" }),
                button(qsTr("Display…"), () => this.show("display")),
                view.phase !== "ready" && view.showsBoard && button(qsTr("See the board"), () => this.show("peek"))),
            ...this.linkButtons(),
        ];
    }

    /**
     * @private
     * @returns {Child[]}
     */
    linkButtons() {
        const { view: { link: { calling } }, link } = this.table;
        const called = link.isUp ? qsTr("Arbiter called") : qsTr("Call not sent yet");
        return [
            element("div", "row",
                button(!calling ? qsTr("Call the arbiter") : called, () => this.table.callArbiter(), { disabled: calling }),
                button(qsTr("Spare desk…"), () => this.show("desk"))),
            element("div", "row foot", element("p", "quiet", linkState(this.table)), languageSwitch(() => this.table.followLanguage())),
        ];
    }

    /**
     * @private
     * @returns {Child[]}
     */
    display() {
        const { store } = this.table;
        /** @type {["swapped" | "facing" | "hints" | "sounds", string][]} */
        const switches = [["swapped", qsTr("Swap sides")], ["facing", qsTr("Turn the far half round")],
            ["hints", qsTr("Show legal moves")], ["sounds", qsTr("Sounds")]];
        return [
            ...switches.map(([name, text]) => button(text, () => {
                store.prefer({ [name]: !store.taste[name] });
                this.table.onChange();
            }, { pressed: store.taste[name] })),
            document.fullscreenEnabled && button(qsTr("Full screen"), () =>
                document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
            element("p", "quiet", qsTr("If the screen goes dark during a game, set the phone’s auto-lock to never.")),
        ];
    }

    /**
     * @private
     * @returns {Child[]}
     */
    desk() {
        return [
            element("p", "", qsTr("Only if the director has moved to another computer. The desk is now at %1.", this.table.desk)),
            field(qsTr("The spare desk’s address"), this.spareDesk, typed => this.spareDesk = typed, "url"),
            element("p", "banner failure", this.wrongAddress === null ? ""
                : qsTr("“%1” is not a desk’s address, such as 192.168.1.20:8642.", this.wrongAddress)),
            button(qsTr("Use this desk"), () => {
                const isUsed = this.table.useDesk(this.spareDesk);
                this.wrongAddress = isUsed ? null : this.spareDesk;
                this.show(isUsed ? "" : "desk");
            }, { primary: true }),
        ];
    }
}
