package check

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// sample is the state of the machine code just before one branch of the kernel.
type sample struct {
	test    int // that the branch stands for
	trip    int // of that test
	cells   []quad
	tags    []tag // their passes count back from this one
	pending []int // the effects that are still to come, as events back from the test
}

// samples are those of consecutive passes of a steady kernel.
type samples struct {
	list   []sample
	at     int // the branch
	period int // trips in a pass
	depth  int // how many trips before the branch's own are still in flight
}

// maxPasses is more than any kernel takes to become steady: a pass for each stage,
// and one for each register that a value is handed down through.
const maxPasses = 4 * maxStages

// sample runs the kernel until it is steady, keeping the exits, and then a little
// further. The induction covers the exits from the first sample on.
func (r *loopRun) sample() (*samples, error) {
	s := &samples{at: none}
	var previous *sample
	shuffled := r.loop.shuffledPhis()
	for range maxPasses*r.loop.exits + len(r.code) {
		if err := r.toBranch(); err != nil {
			return nil, err
		}
		if s.at == none && r.inKernel() {
			s.at = r.pc
		}
		if r.pc == s.at {
			now := r.takeSample()
			if previous != nil && s.admit(r, previous, &now, shuffled) {
				s.list = append(s.list, now)
			} else if len(s.list) > 0 {
				break
			}
			if previous = &now; len(s.list) >= max(3, shuffled+1) {
				return s, nil
			}
		}
		if err := r.stay(len(s.list) == 0); err != nil {
			return nil, err
		}
	}
	return nil, r.fail(r.loop.top, "the kernel does not become steady")
}

func (r *loopRun) takeSample() sample {
	t := r.nextTest()
	s := sample{test: r.next, trip: t.trip, cells: slices.Clone(r.cells), tags: slices.Clone(r.tags), pending: r.pending()}
	for i := range s.tags {
		if s.tags[i].pass -= r.pass; !s.tags[i].set || r.written[i] < r.pass-1 {
			s.tags[i] = tag{} // such as scratch, which only the first passes store to
		}
	}
	return s
}

func (r *loopRun) pending() (back []int) {
	end := r.nextTest().events
	for i := r.firstPending(); i < end; i++ {
		if r.events[i].isPending() {
			back = append(back, end-i)
		}
	}
	return back
}

// admit reports whether a pass repeated the one before it, with none but real trips
// in flight. If so, it sets the period and the depth.
func (s *samples) admit(r *loopRun, previous, now *sample, settle int) bool {
	if !slices.Equal(previous.tags, now.tags) || !slices.Equal(previous.pending, now.pending) ||
		(now.test-previous.test)%r.loop.exits != 0 || len(s.list) > 0 && s.period != now.trip-previous.trip {
		return false
	}
	s.period, s.depth = now.trip-previous.trip, 0
	for _, t := range now.tags {
		if t.set {
			s.depth = max(s.depth, -s.lead(r, t))
		}
	}
	if len(now.pending) > 0 {
		oldest := &r.events[r.firstPending()]
		if oldest.loop != r.loop.Loop {
			return false
		}
		s.depth = max(s.depth, now.trip-oldest.trip)
	}
	return now.trip-s.depth >= settle
}

// lead is how many trips a tagged value is ahead of the sampled branch.
func (s *samples) lead(r *loopRun, t tag) int {
	return int(t.trip-r.hints[s.at].Trip) + t.pass*s.period
}

// shuffledPhis counts the phis that only ever hand on values from before the loop.
// No instruction tags those, so it takes that many trips to see their pattern.
func (k *kernel) shuffledPhis() (count int) {
	edge := k.Header.PredIndex(k.Blocks[len(k.Blocks)-1])
	for _, v := range k.Header.Phis {
		computed := false
		for range k.values {
			if !k.Contains(v.Block) {
				break
			}
			if computed = v.Kind != ir.Phi && v.Kind != ir.Copy && (v.Kind != ir.Inst || !isCopy(v.Op, v.Imm)); computed {
				break
			}
			if v.Kind == ir.Phi && v.Block == k.Header {
				v = v.Args[edge]
			} else {
				v = v.Args[0]
			}
		}
		if !computed {
			count++
		}
	}
	return count
}
