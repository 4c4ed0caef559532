package report

import (
	"cmp"
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// variant is a loop among those that a page compares.
type variant struct {
	*mach.Loop // empty for an outer one
	number     int
	f          *mach.Func
	nest       *mach.Nest
}

// overview compares the loops of a family.
//
// Variants seldom do the same work in a trip, and only the user knows the unit of
// that work. Quadwords stored stand in for it, or else quadwords loaded.
func (p *page) overview(m *mach.Module, loops [][]*mach.Nest) {
	var variants []variant
	for i, f := range m.Funcs {
		for _, n := range loops[i] {
			p.numbers[n] = len(variants) + 1
			variants = append(variants, variant{cmp.Or(n.Loop, &mach.Loop{}), p.numbers[n], f, n})
		}
	}
	if len(variants) < 2 {
		return
	}
	timed := slices.DeleteFunc(slices.Clone(variants), func(v variant) bool { return v.Cycles == 0 || v.nest.Library != "" })
	measures := []measure{{"Cycles a trip", cyclesPerTrip}}
	for _, m := range []measure{per("Cycles a quadword stored", isa.Op.IsStore), per("Cycles a quadword loaded", isa.Op.IsLoad)} {
		if len(measures) == 1 && !slices.ContainsFunc(timed, func(v variant) bool { return math.IsInf(m.of(v.nest), 0) }) {
			measures = append(measures, m)
		}
	}
	p.printf(`<section class="overview">`)
	p.variantTable(variants, measures)
	if len(timed) > 1 {
		p.printf(`<div class="columns">`)
		for _, m := range measures {
			p.plot(timed, m)
		}
		p.printf("</div>")
	}
	p.printf("</section>\n")
}

// measure is a figure of merit. Less is better.
type measure struct {
	name string
	of   func(*mach.Nest) float64
}

// per divides a loop's cycles by the number of some of the source's instructions.
func per(name string, counts func(isa.Op) bool) measure {
	return measure{name, func(nest *mach.Nest) float64 {
		n := 0.0
		for _, op := range nest.Loop.Ops {
			if counts(op.Op) && !op.Added {
				n++
			}
		}
		return nest.Trip() / n
	}}
}

func (p *page) variantTable(variants []variant, measures []measure) {
	p.printf(`<div class="pane"><table class="family"><thead><tr><th class="number">#<th>Loop`)
	for _, m := range measures {
		p.printf(`<th class="number">%s`, m.name)
	}
	p.printf(`<th class="number">Bound<th>Set by<th class="number">Stages<th class="number">Registers<th class="number">To enter and leave<th class="number">Bytes of function<tbody>`)
	for _, v := range variants {
		p.printf("\n"+`<tr data-loop="%[1]d"><td class="number">%[1]d<td><a href="#loop%[1]d">%[2]s</a>`, v.number, title(v.f, v.nest))
		if v.Cycles == 0 || v.nest.Library != "" {
			p.printf(`<td colspan="%d">%s`, len(measures)+4, speed(v.nest))
		} else {
			for _, m := range measures {
				p.printf(`<td class="number">%s`, decimal(m.of(v.nest)))
			}
			p.printf(`<td class="number">%s<td>%s<td class="number">%d<td class="number">%d`,
				when(hasBounds(v.Loop), markup(boundPerTrip(v.nest))), limit(v.Bounds), max(v.Stages, 1), v.Registers)
		}
		p.printf(`<td class="number">%d<td class="number">%d`, v.nest.Entry, v.f.Bytes())
	}
	p.printf("</table></div>\n")
}

// The measures of a plot, in its own units.
const (
	plotLeft, plotRight = 44.0, 540.0
	plotTop, plotBottom = 14.0, 230.0
)

// plot shows a measure against bytes. Each point has its number in the table.
func (p *page) plot(variants []variant, m measure) {
	var bytes, cycles []float64
	for _, v := range variants {
		bytes, cycles = append(bytes, float64(v.f.Bytes())), append(cycles, m.of(v.nest))
	}
	x, y := newAxis(bytes, plotLeft, plotRight), newAxis(cycles, plotBottom, plotTop)
	p.printf(`<div><h4>%s, against bytes</h4><svg class="plot" viewBox="0 0 560 254" aria-label="%[1]s against bytes">`, m.name)
	for tick := range x.ticks {
		p.printf(`<path d="M%.1f %.0fV%.0f"/><text class="middle" x="%.1[1]f" y="%.0[4]f">%[5]s</text>`, x.at(tick), plotTop, plotBottom, plotBottom+18, decimal(tick))
	}
	for tick := range y.ticks {
		p.printf(`<path d="M%.0f %.1fH%.0f"/><text class="end" x="%.0f" y="%.1f">%s</text>`, plotLeft, y.at(tick), plotRight, plotLeft-8, y.at(tick)+4, decimal(tick))
	}
	for i, v := range variants {
		p.printf("\n"+`<a href="#loop%[1]d" data-loop="%[1]d"><g transform="translate(%.1[2]f %.1[3]f)">`, v.number, x.at(bytes[i]), y.at(cycles[i]))
		p.printf(`<title>%s: %s cycles, %d bytes</title><circle r="9"/><text class="middle" y="4">%d</text></g></a>`,
			title(v.f, v.nest), decimal(cycles[i]), int(bytes[i]), v.number)
	}
	p.printf("</svg></div>\n")
}

// axis spans some values in round steps, from step number first to last.
type axis struct{ step, first, last, from, to float64 }

func newAxis(values []float64, from, to float64) axis {
	const maxSteps = 5
	least, most, step := slices.Min(values), slices.Max(values), 0.1
	for i := 0; step*maxSteps < most-least; i++ {
		step *= [...]float64{2, 2.5, 2}[i%3]
	}
	return axis{step, max(math.Ceil(least/step)-1, 0), math.Floor(most/step) + 1, from, to}
}

func (a axis) at(value float64) float64 {
	return a.from + (a.to-a.from)*(value/a.step-a.first)/(a.last-a.first)
}

func (a axis) ticks(yield func(float64) bool) {
	for i := a.first; i <= a.last && yield(i*a.step); {
		i++
	}
}
