package report

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

func (p *page) loop(f *mach.Func, n *mach.Nest) {
	p.printf(`<section class="loop" id="loop%d"><h3%s>%s</h3>`+"\n", p.numbers[n], p.link(n.Pos), line(f, n))
	p.paths(n)
	for _, r := range n.Rewrites {
		p.printf("<p%s>Rewritten: %s.</p>\n", p.link(r.Pos), r.Text)
	}
	if l := n.Loop; l != nil {
		p.innermost(l, p.numbers[n])
	}
	p.printf("</section>\n")
}

func (p *page) innermost(l *mach.Loop, number int) {
	scheduled := l.Cycles > 0 && len(l.Ops) > 0
	if scheduled {
		p.kernel(l)
	}
	p.advice(l)
	p.printf(`<div class="columns"><div>`)
	if hasBounds(l) {
		p.bounds(l)
	}
	p.printf(`</div><div>`)
	if scheduled && l.Pipelined {
		p.overlap(l, number)
	}
	p.printf("</div></div>\n")
	if len(l.Ops) > 0 {
		p.recurrence(l)
		p.graph(l)
	}
	p.printf("<details><summary>Attempts and rewrites</summary><pre>%s</pre></details>\n", history(l))
}

// bounds sets what each limit needs against what the loop takes.
func (p *page) bounds(l *mach.Loop) {
	b := l.Bounds
	longest := max(l.Linear, l.Cycles, b.Least())
	bar := func(name string, cycles int, class markup, note string) {
		if cycles > 0 {
			p.printf(`<tr><th>%s<td class="number">%d<td class="bar"><i class="%s" style="width:%d%%"></i><td>%s`,
				name, cycles, class, percent(cycles, longest), note)
		}
	}
	bound := func(name string, cycles int) {
		if cycles == b.Least() {
			bar(name, cycles, "peak", "sets the bound")
		} else {
			bar(name, cycles, "", "")
		}
	}
	if n := l.Nest(); n.SourceTrips() > 1 {
		p.printf(`<h4>Cycles for %s</h4>`, trips(n))
	} else {
		p.printf(`<h4>Cycles a trip%s</h4>`, tripScope(n))
	}
	p.printf(`<table class="bounds">`)
	bound("Even pipe", b.Even)
	bound("Odd pipe", b.Odd)
	bar("Of those, doubles", b.Doubles, "", "")
	bound("Recurrence", b.Recurrence)
	if l.Fastest < l.Interval() {
		bar("With more code", l.Fastest, "", "")
	}
	bar("As scheduled", l.Interval(), "result", string(when(l.Optimal, "the least for these instructions")))
	if l.Cycles > l.Interval() {
		bar("As laid out", l.Cycles, "result", "with hints and padding, rounded up")
	}
	if l.Pipelined {
		bar("Without overlap", l.Linear, "", "")
	}
	p.printf("</table>\n")
}

func (p *page) advice(l *mach.Loop) {
	if len(l.Advice) == 0 {
		return
	}
	p.printf(`<h4>Advice</h4><ul class="advice">`)
	for _, a := range l.Advice {
		p.printf("<li>%s", a.Text)
		if a.Gain > 0 {
			p.printf(" <b>(%s)</b>", atStake(l, a))
		}
		if len(a.Steps) == 0 {
			continue
		}
		p.pane("steps", "Instructions")
		for _, s := range a.Steps {
			p.printf("<div%s>%s</div>", p.link(s.Pos), located(s.Pos, s.Text))
		}
		p.printf("</div>")
	}
	p.printf("</ul>\n")
}

// kernel is the grid of cycles by pipe, with the registers live in each cycle.
func (p *page) kernel(l *mach.Loop) {
	slots := make([][2][]int, l.Interval())
	for i, op := range l.Ops {
		slot := &slots[op.Time%l.Interval()][op.Op.Pipe()]
		*slot = append(*slot, i)
	}
	peak := slices.Max(append([]int{0}, l.Pressure...))
	p.printf(`<h4>Kernel <small>+n is the stage; ◆ lies on the longest recurrence; <i>italics</i> were added; operands are the source's</small></h4>`)
	p.pane("", "Kernel")
	p.printf(`<table class="kernel"><thead><tr><th class="number">Cycle<th>Even pipe<th>Odd pipe<th colspan="2">Registers<tbody>`)
	for cycle, row := range slots {
		p.printf("\n"+`<tr><td class="number">%d`, cycle)
		for _, pipe := range []isa.Pipe{isa.Even, isa.Odd} {
			p.printf(`<td class="slot">`)
			for _, i := range row[pipe] {
				op := &l.Ops[i]
				stage := op.Time / l.Interval()
				p.printf(`<div class="%s%s" data-op="%d"%s data-of-stage="%d"><b>+%[5]d</b> %s%s</div>`,
					stageClass(stage), when(op.Added, " added"), i, p.link(op.Pos), stage, when(op.Critical, "◆ "), op.Text)
			}
		}
		if cycle < len(l.Pressure) {
			live := l.Pressure[cycle]
			p.printf(`<td class="number">%d<td class="bar"><i class="%s" style="width:%d%%"></i>`, live, when(live == peak, "peak"), percent(live, peak))
		}
	}
	p.printf("</table></div>\n")
}

// The measures of the picture of trips, in its own units.
const (
	overlapWidth  = 490.0
	overlapMargin = 46
	overlapTop    = 18
	tripHeight    = 26
)

// overlap draws successive trips, each starting one interval after the last. A
// column in which every stage runs is the kernel.
func (p *page) overlap(l *mach.Loop, number int) {
	trips, stages := l.Stages+1, l.Stages
	width := (overlapWidth - overlapMargin - 2) / float64(trips+stages-1)
	height, group := overlapTop+trips*tripHeight, "one starts"
	each := l.Nest().SourceTrips()
	if each > 1 {
		group = fmt.Sprint(each, " start")
	}
	p.printf(`<h4>Trips overlapping <small>%s every %s; a tick is an instruction</small></h4>
<svg class="overlap" viewBox="0 0 %.0f %d" tabindex="0" role="group" aria-label="%d trips in flight">`,
		group, count(l.Interval(), "cycle"), overlapWidth, height+2, stages*each)
	p.printf(`<defs><g id="ticks%d" stroke-width="%.1f">`, number, min(0.6*width/float64(l.Interval()), 3))
	for i, op := range l.Ops {
		p.printf(`<path class="tick" data-tick="%d" d="M%.1f %dv4"/>`, i, (float64(op.Time)+0.5)*width/float64(l.Interval()), 18*int(op.Op.Pipe()))
	}
	p.printf(`</g></defs>`)
	for trip := range trips {
		p.printf("\n"+`<text x="0" y="%d">trip %d</text>`, overlapTop+trip*tripHeight+17, trip*each+1)
		p.printf(`<g transform="translate(%.1f %d)">`, overlapMargin+float64(trip)*width, overlapTop+trip*tripHeight+2)
		for stage := range stages {
			p.printf(`<rect class="%s" data-stage="%d" x="%.1f" width="%.1f" height="22"/><text class="middle" x="%.1f" y="15">+%[2]d</text>`,
				stageClass(stage), stage, float64(stage)*width, width-1, (float64(stage)+0.5)*width)
		}
		p.printf(`<use href="#ticks%d"/></g>`, number)
	}
	x := overlapMargin + float64(stages-1)*width
	p.printf(`<rect class="window" x="%.1f" y="%d" width="%.1f" height="%d"/><text class="middle" x="%.1f" y="12">kernel</text></svg>`+"\n",
		x-0.5, overlapTop, width, stages*tripHeight, x+width/2)
}
