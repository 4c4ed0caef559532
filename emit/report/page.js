
"use strict";
// Pointing at anything lights all that comes from the same line of source, in the same
// function, and the edges of the same instruction. Other panes scroll to show it.
let lit = [];
let pointed = null;

function reveal(pane, elements) {
	const view = pane.getBoundingClientRect();
	const boxes = elements.map(element => element.getBoundingClientRect());
	const shows = box => box.top >= view.top && box.bottom <= view.bottom && box.left < view.right && box.right > view.left;
	if (boxes.some(shows)) return;
	pane.scrollTop += boxes[0].top - view.top - view.height / 2;
	if (pane.firstElementChild instanceof SVGElement) pane.scrollLeft += boxes[0].left - view.left - view.width / 2;
}

function light(target) {
	const {line, op} = target.dataset;
	const find = (scope, selector) => [...target.closest(scope).querySelectorAll(selector)];
	const sameLine = line ? find(".function, .overview", `[data-line="${line}"]`) : [];
	const sameOp = op ? find(".loop", `[data-op="${op}"]`) : [];
	const edges = op ? find(".loop", `[data-from="${op}"], [data-to="${op}"]`) : [];
	// One line may have made many instructions: among a loop's, light the one pointed at.
	const found = [...sameOp, ...sameLine.filter(element => !op || !element.dataset.op)];
	lit = [...found, ...edges];
	lit.forEach(element => element.classList.add("lit"));
	for (const pane of new Set(found.map(element => element.closest(".pane")))) {
		if (pane && !pane.contains(target)) reveal(pane, found.filter(element => pane.contains(element)));
	}
}

document.addEventListener("pointerover", event => {
	const target = event.target.closest("[data-line], [data-op]");
	if (target === pointed) return;
	pointed = target;
	lit.splice(0).forEach(element => element.classList.remove("lit"));
	if (target) light(target);
});

function scrollToLoop(section) {
	for (const pane of section.querySelectorAll(".code")) {
		const start = pane.querySelector(".start");
		if (start) pane.scrollTop += start.getBoundingClientRect().top - pane.getBoundingClientRect().top - 60;
	}
}
document.addEventListener("toggle", event => scrollToLoop(event.target), true);
document.querySelectorAll(".function[open]").forEach(scrollToLoop);

function unfold() {
	document.getElementById(location.hash.slice(1))?.parentElement.setAttribute("open", "");
}
addEventListener("hashchange", unfold);
unfold();
