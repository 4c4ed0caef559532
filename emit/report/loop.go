package report

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

func (p *page) loop(f *mach.Func, l *mach.Loop) {
	p.printf(`<section class="loop"><h3%s>%s</h3>`+"\n", p.link(l.Pos), line(f, l))
	p.printf(`<div class="columns"><div>`)
	scheduled := l.Cycles > 0 && len(l.Ops) > 0
	if scheduled {
		p.kernel(l)
	}
	p.printf(`</div><div>`)
	if hasBounds(l) {
		p.bounds(l)
	}
	if scheduled && l.Pipelined {
		p.overlap(l)
	}
	p.advice(l)
	p.printf("</div></div>\n")
	if len(l.Ops) > 0 {
		p.graph(l)
	}
	p.printf("<details><summary>Attempts and rewrites</summary><pre>%s</pre></details></section>\n", history(l))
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
	if l.Unroll > 1 {
		p.printf(`<h4>Cycles for %d trips</h4>`, l.Unroll)
	} else {
		p.printf(`<h4>Cycles a trip</h4>`)
	}
	p.printf(`<table class="bounds">`)
	bound("Even pipe", b.Even)
	bound("Odd pipe", b.Odd)
	bound("Recurrence", b.Recurrence)
	bar("As scheduled", l.Cycles, "result", string(when(l.Optimal, "optimal")))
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
			p.printf(" <b>(%s)</b>", atStake(a))
		}
		p.printf(`<div class="steps pane">`)
		for _, s := range a.Steps {
			p.printf("<div%s>%s</div>", p.link(s.Pos), located(s.Pos, s.Text))
		}
		p.printf("</div>")
	}
	p.printf("</ul>\n")
}

// kernel is the grid of cycles by pipe, with the registers live in each cycle.
func (p *page) kernel(l *mach.Loop) {
	slots := make([][2][]int, l.Cycles)
	for i, op := range l.Ops {
		slot := &slots[op.Time%l.Cycles][op.Op.Pipe()]
		*slot = append(*slot, i)
	}
	peak := slices.Max(append([]int{0}, l.Pressure...))
	p.printf(`<h4>Kernel <small>+n is the stage; ◆ lies on the longest recurrence; <i>italics</i> were added</small></h4>
<div class="pane"><table class="kernel"><thead><tr><th class="number">Cycle<th>Even pipe<th>Odd pipe<th colspan="2">Registers<tbody>`)
	for cycle, row := range slots {
		p.printf("\n"+`<tr><td class="number">%d`, cycle)
		for _, pipe := range []isa.Pipe{isa.Even, isa.Odd} {
			p.printf(`<td class="slot">`)
			for _, i := range row[pipe] {
				op := &l.Ops[i]
				stage := op.Time / l.Cycles
				p.printf(`<div class="%s%s" data-op="%d"%s title="%s"><b>+%d</b> %s%[5]s</div>`,
					stageClass(stage), when(op.Added, " added"), i, p.link(op.Pos), op.Text, stage, when(op.Critical, "◆ "))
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
func (p *page) overlap(l *mach.Loop) {
	trips, stages := l.Stages+1, l.Stages
	width := (overlapWidth - overlapMargin - 2) / float64(trips+stages-1)
	height := overlapTop + trips*tripHeight
	p.printf(`<h4>Trips overlapping <small>one starts every %s; a tick is an instruction</small></h4>
<svg class="overlap" viewBox="0 0 %.0f %d" role="img" aria-label="%d trips in flight">`, count(l.Cycles, "cycle"), overlapWidth, height+2, stages)
	for trip := range trips {
		p.printf("\n"+`<text x="0" y="%d">trip %d</text>`, overlapTop+trip*tripHeight+17, trip+1)
		p.printf(`<g transform="translate(%.1f %d)">`, overlapMargin+float64(trip)*width, overlapTop+trip*tripHeight+2)
		for stage := range stages {
			p.printf(`<rect class="%s" x="%.1f" width="%.1f" height="22"/><text class="middle" x="%.1f" y="15">+%d</text>`,
				stageClass(stage), float64(stage)*width, width-1, (float64(stage)+0.5)*width, stage)
		}
		p.printf(`<path class="ticks" stroke-width="%.1f" d="`, min(0.6*width/float64(l.Cycles), 3))
		for _, op := range l.Ops {
			p.printf("M%.1f %dv4", (float64(op.Time)+0.5)*width/float64(l.Cycles), 18*int(op.Op.Pipe()))
		}
		p.printf(`"/></g>`)
	}
	x := overlapMargin + float64(stages-1)*width
	p.printf(`<rect class="window" x="%.1f" y="%d" width="%.1f" height="%d"/><text class="middle" x="%.1f" y="12">kernel</text></svg>`+"\n",
		x-0.5, overlapTop, width, stages*tripHeight, x+width/2)
}
