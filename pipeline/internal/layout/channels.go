package layout

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
)

func isChannel(it item) bool { return it.Op.IsChannel() }

// spaceChannels delays each channel instruction that would be retried for coming too
// soon after another, on the likeliest way to it.
func (l *layout) spaceChannels() {
	for _, c := range l.chunks {
		i := 0
		for i < len(c.items) && c.items[i].cycle-c.items[0].cycle < isa.ChannelRetryCycles {
			i = l.space(c, i) + 1
		}
		// The others cannot see round a back edge to the chunk's end. They go back one at
		// a time, so that a delay has nothing after it to move.
		rest, delayed := slices.Clone(c.items[i:]), 0
		c.items = c.items[:i]
		for _, it := range rest {
			it.cycle += delayed
			c.items = append(c.items, it)
			at := l.space(c, len(c.items)-1)
			delayed += c.items[at].cycle - it.cycle
		}
	}
}

// space delays item i as long as it must, and returns its new index.
func (l *layout) space(c *chunk, i int) int {
	for isChannel(c.items[i]) && c.tooSoon(i) {
		i = l.delay(c, i, isa.LNOP)
	}
	return i
}

func (c *chunk) tooSoon(i int) bool {
	group, cycle := isa.ChannelGroup(c.items[i].Imm), c.items[i].cycle
	for before := c.items[:i]; ; {
		for _, earlier := range slices.Backward(before) {
			if cycle-earlier.cycle >= isa.ChannelRetryCycles {
				return false
			}
			if isChannel(earlier) && isa.ChannelGroup(earlier.Imm) == group {
				return true
			}
		}
		if c = cmp.Or(c.latch, c.from); c == nil || dropsHint(c.last().Inst) {
			return false
		}
		before, cycle = c.items, cycle+c.last().cycle+1
	}
}
