// The table's page.
import { clockView } from "./clock_view.js";
import { sound, stayAwake } from "./device.js";
import { LinkedTable } from "./linked_table.js";
import { element, morph, qsTr } from "./page.js";
import { Panels } from "./panels.js";
import { Referee } from "./referee.js";

/**
 * @param {Event} event
 * @returns {HTMLElement | null} the half or the square that it happened on
 */
function playingSurface(event) {
    return event.target instanceof Element ? event.target.closest("[data-side], [data-square]") : null;
}

/** @param {Referee} referee */
function run(referee) {
    const root = document.body.appendChild(element("div", ""));
    const table = new LinkedTable(referee, location.pathname.split("/")[2], draw);
    const panels = new Panels(table);
    let drawn = table.view;

    function draw() {
        if (drawn !== table.view && table.shelf.taste.sounds) {
            sound(table.view.cue);
        }
        drawn = table.view;
        document.title = table.state.table > 0 ? qsTr("Table %1 – Outflank", table.state.table) : "Outflank";
        morph(root, element("div", "", clockView(table, name => panels.show(name)), panels.cover()));
    }

    root.addEventListener("pointerdown", event => {
        const { side, square } = (playingSurface(event) || root).dataset;
        if (side) {
            table.act("press", { side });
        } else if (square) {
            table.act("play", { square: Number(square) });
        }
    });
    addEventListener("keydown", event => {
        const isOnTheClock = !event.repeat && table.view.phase === "running" && event.code.startsWith("Shift");
        if (isOnTheClock) {
            table.act("press", { side: (event.code === "ShiftLeft") !== table.shelf.taste.swapped ? "black" : "white" });
        }
    });
    // Or the touch that ends a game would go on to click whatever appears under the finger.
    root.addEventListener("touchstart", event => playingSurface(event) && event.preventDefault(), { passive: false });
    addEventListener("pointerup", stayAwake);
    document.addEventListener("visibilitychange", () => document.hidden ? table.rest() : table.wake());
    table.begin();
    draw();
}

Referee.load().then(run, error => {
    const why = qsTr("The clock could not be loaded (%1). Reload the page, or try another browser.", String(error));
    document.body.append(element("p", "banner failure", why));
});
