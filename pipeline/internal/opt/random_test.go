package opt

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/opt/opttest"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

var (
	programs  = flag.Uint64("programs", 200, "how many random programs to optimise")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first of them")
)

// behaviour is all that can be observed of a run.
type behaviour struct {
	Results []isa.Quad
	Memory  map[uint32]isa.Quad // of the quadwords that were stored to
	Sent    []string            // each word sent, with a digest of memory at the time
}

const stackBottom = 0x3c000

// bench runs functions on the same random memory, again and again.
type bench struct {
	pristine, memory [isa.LocalStoreSize]byte
}

func newBench() *bench {
	b := &bench{}
	_, _ = rand.NewChaCha8([32]byte{}).Read(b.pristine[:])
	b.memory = b.pristine
	return b
}

func (b *bench) run(f *ir.Func, seed uint64) (behaviour, error) {
	r, stored := rand.New(rand.NewPCG(seed, 1)), map[uint32]bool{}
	watch := opttest.WatchTrips(f)
	in := ir.Interpreter{Memory: &b.memory, MaxSteps: 1 << 20, Entered: watch.Entered, Stored: func(at uint32) { stored[at] = true }}
	in.Regs[ir.StackReg][0] = 0x3ffd0
	for i := range numVars + numPointers {
		if in.Regs[3+i] = opttest.EdgyQuad(r); i >= numVars {
			in.Regs[3+i][0] = [2]uint32{firstBuffer, secondBuffer}[i%2] + 4*r.Uint32N(12)
		}
	}
	written := func() map[uint32]isa.Quad {
		quads := map[uint32]isa.Quad{}
		for at := range stored {
			if at < stackBottom {
				quads[at] = isa.QuadFromBytes([16]byte(b.memory[at:]))
			}
		}
		return quads
	}
	var seen behaviour
	in.Channel = func(_ isa.Op, _ int32, w uint32) uint32 {
		var digest isa.Quad
		for q := range maps.Values(written()) {
			digest = quad.Eval(isa.A, digest, q)
		}
		seen.Sent = append(seen.Sent, fmt.Sprint(w, digest))
		return 0
	}
	err := in.Run(f)
	seen.Results, seen.Memory = in.Regs[3:3+numVars+numPointers], written()
	for at := range stored {
		copy(b.memory[at:at+16], b.pristine[at:])
	}
	return seen, errors.Join(err, watch.Err)
}

func (a behaviour) equal(b behaviour) bool {
	return slices.Equal(a.Results, b.Results) && maps.Equal(a.Memory, b.Memory) && slices.Equal(a.Sent, b.Sent)
}

func TestPassesKeepWhatRandomProgramsDo(t *testing.T) {
	b := newBench()
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		f := generate(seed)
		var want [3]behaviour
		for i := range want {
			want[i], _ = b.run(f, seed+uint64(i))
		}
		err := Run(f, target([]int{126, 126, 16}[seed%3]), true, func(name string, run func() error) (err error) {
			if strings.Contains(name, ".") {
				return run()
			}
			before := f.Clone()
			require.NotPanics(t, func() { err = run() }, "seed %d: %s", seed, name)
			for i := 0; err == nil && i < len(want); i++ {
				if got, stopped := b.run(f, seed+uint64(i)); stopped != nil || !got.equal(want[i]) {
					err = errors.Join(errors.New("it behaves differently"), stopped)
				}
			}
			if err != nil {
				return fmt.Errorf("%s: %w\n%s\nbecame\n%s", name, err, before, f)
			}
			return nil
		})
		require.NoError(t, err, "seed %d", seed)
		requireLoopForm(t, f)
	}
}

func requireLoopForm(t *testing.T, f *ir.Func) {
	t.Helper()
	loops := f.Loops()
	for _, l := range loops.All {
		require.True(t, l.Preheader() != nil && l.Latch() != nil && l.Header.Loop != nil)
		for _, b := range l.Blocks {
			if out := l.Exit(b); len(l.Children) == 0 {
				require.True(t, out == nil || len(out.Preds) == 1)
				require.False(t, slices.ContainsFunc(b.Values, (*ir.Value).IsLeaf))
			}
		}
	}
	for v := range f.Values {
		for i, a := range v.Args {
			if l := loops.Of(a.Block); l != nil && len(l.Children) == 0 && !l.Contains(v.Block) {
				require.True(t, v.Kind == ir.Phi && l.Contains(v.Block.Preds[i]))
			}
		}
	}
}
