// Buttons that lead to a round, and scrolling that starts at the current one.
import { button, element, qsTr } from "./page.js";

/** @param {Element} target in a scroller */
function scrollSidewaysTo(target) {
    const scroller = target.closest(".scroll");
    if (scroller) {
        // In a crosstable the names stay where they are, and cover what is beside them.
        const names = scroller.querySelector(".crosstable th:nth-child(2)");
        const edge = names ? names.getBoundingClientRect().right : scroller.getBoundingClientRect().left;
        scroller.scrollLeft += target.getBoundingClientRect().left - edge;
    }
}

/**
 * @param {HTMLElement} content
 * @param {Element[]} targets in `content`, which is not yet the page's
 * @param {string} selector finds them among others
 * @param {(target: Element) => string} label
 * @param {(target: Element) => void} go
 * @returns {HTMLElement}
 */
function jumpBar(content, targets, selector, label, go) {
    const all = Array.from(content.querySelectorAll(selector));
    return element("div", "jumps", { role: "group", "aria-label": qsTr("Go to") }, ...targets.map(target => {
        const place = all.indexOf(target);
        return button(label(target), () => go(document.querySelectorAll(`.content ${selector}`)[place]));
    }));
}

/**
 * @param {HTMLElement} content
 * @param {boolean} toHeadings whether its headings get buttons too
 */
export function addJumps(content, toHeadings) {
    const sections = Array.from(content.querySelectorAll("section"));
    for (const section of !toHeadings ? [] : sections.length > 0 ? sections : [content]) {
        const headings = Array.from(section.querySelectorAll("h2:not(.division)"));
        if (headings.length > 2) {
            headings[0].before(jumpBar(content, headings, "h2", heading => heading.textContent || "", heading => heading.scrollIntoView()));
        }
    }
    for (const scroller of Array.from(content.querySelectorAll(".crosstable, .bracket"))) {
        const rounds = Array.from(scroller.querySelectorAll("[data-jump]"));
        if (rounds.length > 1) {
            const bar = jumpBar(content, rounds, "[data-jump]", round => round.getAttribute("data-jump") || "", scrollSidewaysTo);
            bar.classList.add("sideways");
            scroller.before(bar);
        }
    }
}

export function showCurrentRounds() {
    document.querySelectorAll("[data-current]").forEach(scrollSidewaysTo);
}
