package measure

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/sim"
)

// maxColumns is about one for every two pixels of the picture.
const maxColumns = 512

// A timeline counts cycles in columns of equal width, which doubles as the run goes on.
type timeline struct {
	shift   int // the width is 1<<shift
	columns []Cycles
}

func (t *timeline) add(from, cycles uint64, use Use) {
	end := from + cycles
	for (end-1)>>t.shift >= maxColumns {
		wider := make([]Cycles, (len(t.columns)+1)/2, maxColumns)
		for i, column := range t.columns {
			wider[i/2].add(column)
		}
		t.shift, t.columns = t.shift+1, wider
	}
	for from < end {
		i := from >> t.shift
		for uint64(len(t.columns)) <= i {
			t.columns = append(t.columns, Cycles{})
		}
		next := min(end, (i+1)<<t.shift)
		t.columns[i][use] += next - from
		from = next
	}
}

// A band is one use of cycles, or one tag's transfers, as the path that draws it. Its
// x is in cycles, and its y from 0 to 1.
type band struct {
	Name, Class, Path string
}

// bands stacks the uses. Each is drawn from the bottom, over those that follow it.
func (t *timeline) bands(total Cycles) (bands []band) {
	for use := numUses; use > 0; use-- {
		if total[use-1] == 0 {
			continue
		}
		var path strings.Builder
		path.WriteString("M0 1")
		for i, column := range t.columns {
			var below Cycles
			copy(below[:use], column[:])
			fmt.Fprintf(&path, "V%.2fH%d", 1-float64(below.Total())/float64(max(column.Total(), 1)), min(uint64(i+1)<<t.shift, total.Total()))
		}
		bands = append(bands, band{(use - 1).String(), (use - 1).String(), path.String() + "V1z"})
	}
	return bands
}

// lanes gives each tag's gets and puts a line. Transfers with no room between are joined.
func lanes(transfers []sim.Transfer, cycles uint64) (bands []band) {
	lane := func(t sim.Transfer) uint32 {
		if t.Get {
			return t.Tag
		}
		return 1<<8 | t.Tag
	}
	rest := slices.Clone(transfers)
	slices.SortStableFunc(rest, func(a, b sim.Transfer) int {
		return cmp.Or(cmp.Compare(lane(a), lane(b)), cmp.Compare(a.Start, b.Start))
	})
	pixel := cycles / (2 * maxColumns)
	for len(rest) > 0 {
		var path strings.Builder
		first, count, bytes := rest[0], 0, uint64(0)
		for len(rest) > 0 && lane(rest[0]) == lane(first) {
			start, end := rest[0].Start, rest[0].Start+pixel
			for ; len(rest) > 0 && lane(rest[0]) == lane(first) && rest[0].Start <= end+pixel; rest = rest[1:] {
				end, count, bytes = max(end, rest[0].End), count+1, bytes+uint64(rest[0].Size)
			}
			fmt.Fprintf(&path, "M%d 0H%dV1H%[1]dz", start, end)
		}
		class := "put"
		if first.Get {
			class = "get"
		}
		bands = append(bands, band{fmt.Sprintf("%s × %s, tag %d: %s bytes", grouped(uint64(count)), class, first.Tag, grouped(bytes)), class, path.String()})
	}
	return bands
}
