// The table's page.
import { clockView } from "./clock_view.js";
import { stayAwake } from "./device.js";
import { LinkedTable } from "./linked_table.js";
import { element, morph, qsTr } from "./page.js";
import { Panels } from "./panels.js";
import { Referee } from "./referee.js";
import { TouchGuard } from "./touch_guard.js";

/**
 * @param {Event} event
 * @returns {HTMLElement | null} the half or the square that it happened on
 */
function playingSurface(event) {
    return event.target instanceof Element ? event.target.closest("[data-side], [data-square]") : null;
}

/**
 * The program's keys: a Shift for each side, a square by its name, and Escape to pause.
 * @param {LinkedTable} table
 */
function listenToKeys(table) {
    let column = -1;
    addEventListener("keydown", ({ code, key, repeat, ctrlKey, altKey, metaKey }) => {
        if (repeat || ctrlKey || altKey || metaKey || document.querySelector("#table[inert]")) {
            return;
        }
        // By its place: on a French keyboard a digit needs Shift, which is a player's button.
        const row = /^(?:Digit|Numpad)([1-8])$/.exec(code);
        if (code.startsWith("Shift")) {
            table.act("press", { side: (code === "ShiftLeft") !== table.store.taste.swapped ? "black" : "white" });
        } else if (code === "Escape") {
            table.act("pause");
        } else if (/^[a-h]$/i.test(key)) {
            column = "abcdefgh".indexOf(key.toLowerCase());
        } else if (row && column >= 0 && table.view.showsBoard) {
            table.act("play", { square: 8 * (Number(row[1]) - 1) + column });
            column = -1;
        }
    });
}

/** @param {Referee} referee */
function run(referee) {
    const root = document.body.appendChild(element("div", ""));
    const table = new LinkedTable(referee, location.pathname.split("/")[2], draw);
    const panels = new Panels(table);
    const guard = new TouchGuard(root);

    function draw() {
        document.title = table.view.link.table > 0 ? qsTr("Table %1 – Outflank", table.view.link.table) : "Outflank";
        const [clocks, cover] = [clockView(table, name => panels.show(name)), panels.cover()];
        clocks.toggleAttribute("inert", !cover.hidden);
        morph(root, element("div", "", clocks, cover));
        guard.noteNewButtons();
    }

    root.addEventListener("pointerdown", event => {
        const { side, square } = (playingSurface(event) || root).dataset;
        if (side) {
            table.act("press", { side });
        } else if (square) {
            table.act("play", { square: Number(square) });
        }
    });
    listenToKeys(table);
    root.addEventListener("keydown", event => {
        // Safari ends a composition before it reports the Enter that ended it, under the code 229.
        if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229 && event.target instanceof HTMLInputElement) {
            panels.submit();
        }
    });
    // Or the touch that ends a game would go on to click whatever appears under the finger.
    root.addEventListener("touchstart", event => playingSurface(event) && event.preventDefault(), { passive: false });
    addEventListener("pointerup", stayAwake);
    document.addEventListener("visibilitychange", () => table.followVisibility());
    table.begin();
    draw();
}

if (!document.getElementById("old-browser")) {
    Referee.load().then(run, error => {
        const why = qsTr("The clock could not be loaded (%1). Reload the page, or try another browser.", String(error));
        document.body.append(element("p", "banner failure", why));
    });
}
