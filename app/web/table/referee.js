// The game's rules and words, compiled from the desk's own C++ (../wasm). No script decides anything about a game.
import { language, words } from "./language.js";

/** @typedef {{[key: string]: any}} Fields */
/** @typedef {"black" | "white"} Side */

/**
 * @typedef {object} Kept A game as it is stored and sent.
 * @property {number} game
 * @property {number} serial
 * @property {string} title
 * @property {string} black
 * @property {string} white
 * @property {number} savedAt
 * @property {Fields} log as in docs/reference/command-line.md
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} colour the name, until the colours are chosen
 * @property {boolean} hasColour
 * @property {boolean} running
 * @property {boolean} low
 * @property {boolean} flagDown
 * @property {string} face
 * @property {string} status
 * @property {boolean} mustConfirm
 * @property {boolean} confirmed
 * @property {string} counted
 * @property {string} emptySquares
 * @property {string} recorded
 */

/**
 * @typedef {object} HiddenDisc
 * @property {string} question empty unless the table waits for an answer
 * @property {string} explanation
 * @property {string[]} options
 * @property {string} outcome
 * @property {boolean} canGoBack
 */

/**
 * @typedef {object} LinkView
 * @property {import("./link.js").Message[]} outbox to be sent
 * @property {boolean} hangsUp
 * @property {Kept[]} unsaved to be stored, the latest first
 * @property {number} table 0 until the desk has answered
 * @property {string} event
 * @property {string} title of the game on the clock
 * @property {string} tag
 * @property {string} notice
 * @property {string} nextGame its title, if one waits
 * @property {boolean} waiting there is no game to show
 * @property {boolean} calling
 * @property {boolean} judged the desk has answered about the game on the screen
 * @property {string} refusal
 * @property {string} trouble
 * @property {string} remark what the desk has done that this game does not show
 * @property {string} delivery where the result stands, once it is confirmed
 * @property {boolean} recorded
 */

/**
 * @typedef {object} View The table after a call.
 * @property {boolean} answer of "record"
 * @property {LinkView} link
 * @property {string} cue
 * @property {number} nextTick in milliseconds; negative while no clock runs
 * @property {number} game
 * @property {number} serial
 * @property {"ready" | "running" | "paused" | "finished"} phase
 * @property {"clock" | "board" | "scribe"} mode
 * @property {boolean} showsBoard
 * @property {string} squares
 * @property {number} lastMove
 * @property {HiddenDisc} hiddenDisc
 * @property {boolean} needsDrawRight
 * @property {Side | ""} drawWinner
 * @property {boolean} canClaim
 * @property {boolean} canPlayOut
 * @property {boolean} canRecount
 * @property {boolean} canReopen
 * @property {boolean} canTranscribe
 * @property {boolean} stoppedByLastMove
 * @property {boolean} confirmed
 * @property {string} summary
 * @property {string} notice
 * @property {string} pauseReason
 * @property {string} headline
 * @property {string} explanation
 * @property {string} usualPenalty
 * @property {string} proposal
 * @property {string} resultStands
 * @property {string} warning
 * @property {boolean} possible
 * @property {Seat} black
 * @property {Seat} white
 */

/**
 * @typedef {"tick" | "start" | "resume" | "press" | "play" | "pause" | "erase" | "confirm" | "setUp" | "startAgain"
 *     | "propose" | "record" | "answerDisc" | "takeBackDisc" | "remember" | "begin" | "greet" | "receive"
 *     | "keepInTouch" | "nextGame" | "callArbiter" | "hide" | "show" | "speak"} Call
 */

/**
 * @typedef {object} Module
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} wire
 * @property {() => number} call
 */

/** A page that has not run for so long was frozen, and nobody could have pressed its clock. */
const longestStall = 5000;

/** @returns {{awake: () => number, asleep: () => number, wall: () => number}} */
function pageTime() {
    let last = performance.now();
    let frozen = 0;
    /** @type {() => number} */
    const asleep = () => {
        const gap = performance.now() - last;
        last += gap;
        frozen += gap > longestStall ? gap : 0;
        return frozen;
    };
    setInterval(asleep, 1000);
    return { asleep, awake: () => -asleep() + last, wall: Date.now };
}

/**
 * Text that was cut in the middle of a letter is not valid JSON for the module.
 * @param {string} key
 * @param {unknown} value
 * @returns {unknown}
 */
function wellFormed(key, value) {
    return typeof value === "string" ? new TextDecoder().decode(new TextEncoder().encode(value)) : value;
}

export class Referee {
    /** @returns {Promise<Referee>} */
    static async load() {
        const bytes = await (await fetch("/files/referee.wasm")).arrayBuffer();
        // The C library asks for files, only to print a fatal error.
        const noFiles = new Proxy({}, { get: () => () => 0 });
        const { instance } = await WebAssembly.instantiate(bytes, { page: pageTime(), wasi_snapshot_preview1: noFiles });
        return new Referee(/** @type {Module} */ (/** @type {unknown} */ (instance.exports)));
    }

    /** @param {Module} module */
    constructor(module) {
        this.module = module;
        module._initialize();
    }

    /** From now on its words, and the desk's, are in the reader's language. */
    speak() {
        this.act("speak", { language, words: words() });
    }

    /**
     * Throws if a field is malformed.
     * @param {Call} call
     * @param {Fields} [fields]
     * @returns {View}
     */
    act(call, fields = {}) {
        return this.ask({ ...fields, call });
    }

    /**
     * Also for the calls that leave the game alone and give no view: "fouls" and "rule".
     * @param {Fields} request
     * @returns {any}
     */
    ask(request) {
        /** @type {(size: number) => Uint8Array} */
        const wire = size => {
            const start = this.module.wire(size); // first, because it may replace the memory's buffer
            return new Uint8Array(this.module.memory.buffer, start, size);
        };
        const bytes = new TextEncoder().encode(JSON.stringify(request, wellFormed));
        wire(bytes.length).set(bytes);
        const answer = JSON.parse(new TextDecoder().decode(wire(this.module.call())));
        if (answer.error) {
            throw new Error(answer.error);
        }
        return answer;
    }
}
