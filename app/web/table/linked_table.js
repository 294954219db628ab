// Gives the module's table its socket, its storage and its timer.
import { sound } from "./device.js";
import { GameStore } from "./game_store.js";
import { language } from "./language.js";
import { Link } from "./link.js";
import { qsTr } from "./page.js";
import { moveTo, takeCarried } from "./spare_desk.js";

const usualPort = "8642";

export class LinkedTable {
    /**
     * @param {import("./referee.js").Referee} referee
     * @param {string} key
     * @param {() => void} onChange
     */
    constructor(referee, key, onChange) {
        this.referee = referee;
        this.key = key;
        this.onChange = onChange;
        this.desk = location.host;
        this.store = new GameStore(key, takeCarried(), () => {
            this.link.close(); // first: the log is the other tab's now
            this.act("pause");
        });
        /** @type {Map<number, string>} why a stored game cannot be read, by its id */
        this.unreadable = new Map();
        this.ticker = 0;
        this.view = referee.act("tick");
        this.link = new Link({
            opened: () => this.act("greet"),
            lost: onChange,
            received: message => this.receive(message),
            due: () => this.act("keepInTouch"),
        }, 1);
    }

    begin() {
        this.referee.speak();
        for (const game of this.store.recallGames()) {
            try {
                this.referee.act("remember", game);
            } catch (error) {
                this.unreadable.set(game.game, error instanceof Error ? error.message : "");
                this.store.setAside(game);
            }
        }
        this.act("begin", { device: this.store.memory.device });
        this.act(document.hidden ? "hide" : "show");
        this.dial();
    }

    /** After the reader has chosen another language. The game and the link go on. */
    followLanguage() {
        this.referee.speak();
        this.act("keepInTouch");
        this.rewordRefusal();
    }

    /** @returns {string} what keeps this game from the desk or from the browser's storage */
    get trouble() {
        const unstored = this.store.isFailing ? qsTr("This browser cannot store the game. Do not reload the page.") : "";
        const fault = this.unreadable.get(this.view.game);
        return this.view.link.trouble || unstored || (fault === undefined ? "" : qsTr("The game cannot be read: %1", fault));
    }

    /**
     * @param {import("./referee.js").Call} call
     * @param {import("./referee.js").Fields} [fields]
     * @returns {boolean} the call's answer
     */
    act(call, fields) {
        const view = this.view = this.referee.act(call, { ...fields, usualMode: this.store.taste.mode });
        clearTimeout(this.ticker);
        if (view.nextTick >= 0) {
            this.ticker = setTimeout(() => this.act("tick"), view.nextTick);
        }
        view.link.unsaved.reverse().forEach(game => this.store.keep(game));
        view.link.outbox.forEach(message => this.link.send(message.type, message));
        if (this.store.taste.sounds) {
            sound(view.cue);
        }
        this.onChange();
        if (view.link.hangsUp) {
            this.link.close();
        }
        return view.answer;
    }

    callArbiter() {
        this.act("callArbiter", { number: 1 + Math.floor(Math.random() * 999999999) });
    }

    /**
     * @param {string} typed a spare desk's address, or any of its links
     * @returns {boolean} false if it is neither
     */
    useDesk(typed) {
        try {
            const url = new URL(typed.includes("://") ? typed : `http://${typed}`);
            this.desk = new URL(`http://${url.hostname}:${url.port || usualPort}`).host;
        } catch (error) {
            return false;
        }
        this.dial();
        return true;
    }

    followVisibility() {
        this.act(document.hidden ? "hide" : "show");
        // Even if the socket looks open: the phone may have cut it while the page was away.
        if (!document.hidden) {
            this.dial();
        }
    }

    /** @private */
    rewordRefusal() {
        if (this.view.link.refusal !== "" && this.link.language !== language) {
            this.dial();
        }
    }

    /** @private */
    dial() {
        if (!this.store.isLeft) {
            this.link.open(this.desk, `t/${this.key}`);
        }
    }

    /**
     * @private
     * @param {import("./link.js").Message} message
     */
    receive(message) {
        this.act("receive", { message });
        this.rewordRefusal();
        // A desk that has judged the game has had every log. Loading a page would stop a running clock.
        const { link, phase } = this.view;
        if (this.desk !== location.host && link.judged && link.refusal === "" && phase !== "running" && !this.store.isFailing) {
            const { memory: { device }, taste } = this.store;
            this.link.close();
            moveTo(this.desk, { device, games: this.store.recallGames(), taste });
        }
    }
}
