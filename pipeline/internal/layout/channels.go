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
		for i := 0; i < len(c.items); i++ {
			for isChannel(c.items[i]) && c.tooSoon(i) {
				i = l.delay(c, i, isa.LNOP)
			}
		}
	}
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
