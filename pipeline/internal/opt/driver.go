package opt

import (
	"slices"
	"strings"

	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// pass is a row of the table.
type pass struct {
	name string
	when func(cost.Policy) bool
	run  func(*ir.Func, estimate.Target) (changed bool)
	// trying, in place of run, makes a pass that tries its choices on copies of the function,
	// and has those cleaned up as the function itself will be.
	trying func(cleanUp func(*ir.Func)) func(*ir.Func, estimate.Target) (changed bool)
	then   []pass // run after each change
	repeat bool   // until it changes nothing, as it takes one level of a nest at a time
}

// maxRepeats is deeper than any nest that gains by more.
const maxRepeats = 64

// An Observer is told of each pass before it starts, even of one that the level leaves
// out, and must call run. A clean-up has the names of the passes that led to it in
// front of its own, as in "flatten.ifconvert.simplify", and runs inside theirs.
type Observer func(name string, run func() error) error

// Run optimises f. Verify checks its form after every step.
func Run(f *ir.Func, t estimate.Target, verify bool, observe Observer) error {
	d := driver{f, t, cost.PolicyOf(f), verify, observe}
	return d.runAll("", passes)
}

type driver struct {
	f       *ir.Func
	target  estimate.Target
	policy  cost.Policy
	verify  bool
	observe Observer
}

func (d *driver) runAll(prefix string, list []pass) error {
	for i := range list {
		p, name := &list[i], prefix+list[i].name
		if err := d.observe(name, func() error { return d.run(name, p) }); err != nil {
			return err
		}
	}
	return nil
}

func (d *driver) run(name string, p *pass) error {
	if !p.when(d.policy) {
		return nil
	}
	run := p.run
	if p.trying != nil {
		run = p.trying(func(trial *ir.Func) {
			quiet := driver{f: trial, target: d.target, policy: d.policy, observe: func(_ string, run func() error) error { return run() }}
			_ = quiet.runAll("", p.then) // only verifying can fail
		})
	}
	for range maxRepeats {
		changed := run(d.f, d.target)
		if d.verify {
			if err := d.f.Verify(); err != nil {
				return err
			}
		}
		if !changed {
			break
		}
		if err := d.runAll(name+".", p.then); err != nil || !p.repeat {
			return err
		}
	}
	return nil
}

// Names lists the passes in their order, without their clean-ups.
func Names() (names []string) {
	for _, p := range passes {
		names = append(names, p.name)
	}
	return names
}

// Has reports whether an Observer can be told of this name.
func Has(name string) bool {
	list := passes
	for step := range strings.SplitSeq(name, ".") {
		i := slices.IndexFunc(list, func(p pass) bool { return p.name == step })
		if i < 0 {
			return false
		}
		list = list[i].then
	}
	return true
}
