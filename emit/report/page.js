
"use strict";
// Pointing at anything, or moving to it by keyboard, lights all that comes from the same line
// of source in the same function. The light stays until the next, so that the pointer can
// cross to it, and a click pins it. Other panes scroll to show it.
const linked = "[data-line], [data-op], [data-stage], [data-loop]";
const all = (scope, selector) => scope ? [...scope.querySelectorAll(selector)] : [];
let shown = null;
let pinned = null;

function reveal(pane, elements) {
	const view = pane.getBoundingClientRect();
	const boxes = elements.map(element => element.getBoundingClientRect());
	const top = Math.max(view.top, 0), bottom = Math.min(view.bottom, innerHeight);
	const [from, to] = bottom - top > 60 ? [top, bottom] : [view.top, view.bottom];
	if (boxes.some(box => box.top >= from && box.bottom <= to && box.left < view.right && box.right > view.left)) return;
	pane.scrollTop += boxes[0].top - (from + to) / 2;
	if (pane.firstElementChild instanceof SVGElement) pane.scrollLeft += boxes[0].left - view.left - view.width / 2;
}

// callsOf lists the macro and helper calls that an element ran in, the innermost first.
function callsOf(element, calls) {
	const call = calls[element.dataset.in - 1];
	return call ? [call, ...callsOf(call, calls)] : [];
}

// related finds what to light for a target. One line may have made many instructions: among a
// loop's, only the one pointed at lights, and in the assembly only those of the same call.
function related(target, calls) {
	const {line, op, stage, loop} = target.dataset;
	const inFunction = all(target.closest(".function"), "[data-line]:not(.calls *)");
	const inLoop = selector => all(target.closest(".loop"), selector);
	if (loop) return all(target.closest(".overview"), `[data-loop="${loop}"]`);
	if (stage) return inLoop(`[data-stage="${stage}"], [data-of-stage="${stage}"]`);
	if (target.closest(".source")) {
		return inFunction.filter(element => [element, ...callsOf(element, calls)].some(at => at.dataset.line === line));
	}
	const sameLine = inFunction.filter(element => element.dataset.line === line && !(op && element.dataset.op) &&
		(element.closest(".source") || element.dataset.in === target.dataset.in));
	return op ? [...inLoop(`[data-op="${op}"]`), ...sameLine] : sameLine;
}

function describe(target, calls) {
	const fn = target.closest(".function");
	if (!fn || !target.dataset.line) return;
	const [file, line] = target.dataset.line.split(":");
	const name = fn.querySelector(`[data-file="${file}"]`)?.textContent ?? "";
	const way = callsOf(target, calls);
	fn.querySelector(".where").textContent = [`${name}:${line}`, ...way.map(call => call.textContent)].join("\n");
	way.forEach(call => fn.querySelector(`.source [data-line="${call.dataset.line}"]`)?.classList.add("caller"));
}

function light(target) {
	all(document, ".lit, .caller").forEach(element => element.classList.remove("lit", "caller"));
	all(shown?.closest(".function"), ".where").forEach(where => where.textContent = "");
	shown = target;
	if (!target) return;
	const calls = all(target.closest(".function"), ".calls > *");
	const found = related(target, calls);
	const edges = found.flatMap(element => element.matches(".node") && target.dataset.op ?
		all(element.parentElement, `[data-from="${element.dataset.op}"], [data-to="${element.dataset.op}"]`) : []);
	const ticks = found.flatMap(element => element.matches(".slot *") ? all(element.closest(".loop"), `[data-tick="${element.dataset.op}"]`) : []);
	[...found, ...edges, ...ticks].forEach(element => element.classList.add("lit"));
	describe(target, calls);
	for (const [pane, elements] of Map.groupBy(found, element => element.closest(".pane"))) {
		if (pane && !pane.contains(target)) reveal(pane, elements);
	}
}

function pin(target) {
	pinned?.classList.remove("pinned");
	pinned = target === pinned ? null : target;
	pinned?.classList.add("pinned");
	light(target);
}

function follow(event) {
	const target = event.target.closest(linked);
	if (target && target !== shown && !pinned) light(target);
}
document.addEventListener("pointermove", follow);
document.addEventListener("focusin", follow);

document.addEventListener("click", event => {
	const link = event.target.closest("a[href^='#']"), target = event.target.closest(linked);
	if (link) jump(link.getAttribute("href"));
	else if (target && getSelection().isCollapsed) pin(target);
});

const moves = {ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1, PageDown: 20, PageUp: -20, Home: -Infinity, End: Infinity};

document.addEventListener("keydown", event => {
	const current = event.target.closest(linked);
	const items = event.altKey ? [] : all(event.target.closest("[role=group]"), linked);
	if (event.key === "Escape") {
		pin(null);
	} else if (event.key in moves && items.length > 0) {
		const at = items.indexOf(current), start = Math.max(items.findIndex(item => item.matches(".lit")), 0);
		const next = items[Math.min(Math.max(at < 0 && isFinite(moves[event.key]) ? start : at + moves[event.key], 0), items.length - 1)];
		next.setAttribute("tabindex", -1);
		next.focus();
		event.preventDefault();
	} else if ((event.key === "Enter" || event.key === " ") && current === event.target) {
		pin(current);
		event.preventDefault();
	}
});

// showSource scrolls a function's source and assembly to a loop.
function showSource(loop) {
	const fn = loop?.closest(".function"), line = loop?.querySelector("h3").dataset.line;
	for (const pane of all(fn, ".code")) {
		const start = pane.querySelector(`[data-kernel="${loop.id}"]`) ?? pane.querySelector(`[data-line="${line}"]`);
		if (start) pane.scrollTop += start.getBoundingClientRect().top - pane.getBoundingClientRect().top - 60;
	}
}

// jump unfolds a loop's function first, since until then the loop has no place on the page.
function jump(hash) {
	const loop = document.getElementById(hash.slice(1));
	if (!loop?.matches(".loop")) return;
	loop.closest(".function").open = true;
	loop.scrollIntoView();
	showSource(loop);
}

document.addEventListener("toggle", event => {
	if (event.target.matches(".function")) showSource(event.target.querySelector(".loop:target") ?? event.target.querySelector(".loop"));
}, true);
addEventListener("hashchange", () => jump(location.hash));
jump(location.hash);
