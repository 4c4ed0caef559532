package report

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/spagen/spu/pipeline/mach"
)

// The measures of the dependence graph, in pixels.
const (
	nodeWidth, nodeHeight = 104, 18
	minStep, maxStep      = 136, 260 // between columns, which spread out to fill paneWidth
	paneWidth, rowStep    = 600, 26
	maxUnfoldedWidth      = 4 * paneWidth
	graphMargin           = 24
	nodeLetters           = 14
	maxRows               = 20 // that fit in a pane
)

type point struct{ x, y int }

// graph draws a trip's dependences from left to right. Edges that neither carry a
// value within the trip nor lie on the longest recurrence show only when pointed at.
func (p *page) graph(l *mach.Loop) {
	nodes, size := layOutGraph(l)
	p.printf(`<details%s><summary><h4>Dependences</h4></summary><small>thick lines and ◆ mark the longest recurrence;
dashes reach a later trip; point at an instruction for all of its edges</small>`, when(size.x <= maxUnfoldedWidth, " open"))
	p.pane("", "Dependences")
	p.printf(`<svg class="graph" width="%d" height="%d">`, size.x, size.y)
	p.edges(l, nodes, false)
	p.edges(l, nodes, true) // on top
	for i, op := range l.Ops {
		stage := 0
		if l.Cycles > 0 {
			stage = op.Time / l.Interval()
		}
		p.printf("\n"+`<g class="node %s%s" data-op="%d"%s transform="translate(%d %d)">`,
			stageClass(stage), when(op.Critical, " critical"), i, p.link(op.Pos), nodes[i].x, nodes[i].y-nodeHeight/2)
		p.printf(`<title>%s: stage %d, issues in cycle %d of its trip, latency %d</title>`, op.Text, stage, op.Time, op.Latency)
		p.printf(`<rect width="%d" height="%d" rx="3"/><text x="4" y="13">%s</text></g>`, nodeWidth, nodeHeight, nodeLabel(op))
	}
	p.printf("</svg></div></details>\n")
}

// recurrence shows the longest one alone, as a chain that wraps like text.
func (p *page) recurrence(l *mach.Loop) {
	next, first := map[int]mach.LoopEdge{}, -1
	for _, e := range l.Edges {
		if e.Critical {
			if next[e.From] = e; first < 0 || e.Distance > 0 {
				first = e.To
			}
		}
	}
	if len(next) < 2 && l.Bounds.Recurrence < l.Bounds.Least() {
		return
	}
	p.printf(`<h4>Longest recurrence <small>each arrow has the cycles to wait; the last leads back to the start</small></h4>`)
	p.pane("chain", "Longest recurrence")
	for e, more := next[first]; more; e, more = next[e.To] {
		delete(next, e.From)
		op := l.Ops[e.From]
		p.printf("\n"+`<span class="%s" data-op="%d"%s>%s</span> <i>%d%s→</i>`, stageClass(op.Time/max(l.Interval(), 1)), e.From, p.link(op.Pos), op.Text,
			e.Latency, when(e.Distance > 0, markup(", "+count(e.Distance, "trip")+" on")))
	}
	p.printf("</div>\n")
}

func (p *page) edges(l *mach.Loop, nodes []point, critical bool) {
	for _, e := range l.Edges {
		if e.Critical != critical {
			continue
		}
		p.printf("\n"+`<path class="edge%s%s%s" data-from="%d" data-to="%d" d="`,
			when(critical, " critical"), when(e.Distance > 0, " carried"), when(!critical && !shapesGraph(e), " minor"), e.From, e.To)
		from, to := nodes[e.From], nodes[e.To]
		if from.x += nodeWidth; to.x < from.x { // it leads back, through the gap between two rows
			p.printf(`M%d %dh10v%dH%dV%dh10"/>`, from.x, from.y, -rowStep/2, to.x-10, to.y)
		} else {
			p.printf(`M%d %dC%d %[2]d %[3]d %[5]d %[4]d %[5]d"/>`, from.x, from.y, (from.x+to.x)/2, to.x, to.y)
		}
	}
}

func shapesGraph(e mach.LoopEdge) bool {
	return e.Distance == 0 && e.From != e.To && (e.Kind == mach.ValueEdge || e.Critical)
}

// nodeLabel is the mnemonic and the first operand.
func nodeLabel(op mach.LoopOp) string {
	text, _, _ := strings.Cut(op.Text, ",")
	label := []rune(string(when(op.Critical, "◆ ")) + text)
	if len(label) > nodeLetters {
		label = append(label[:nodeLetters-1], '…')
	}
	return string(label)
}

// layOutGraph is Sugiyama's method at its simplest. A node's column is the longest
// path to it, except that a source moves up to its first reader. A tall column is cut in several.
// Within a column, nodes are sorted by the mean row of their neighbours, sweeping right, left and right.
func layOutGraph(l *mach.Loop) (nodes []point, size point) {
	preds, succs := make([][]int, len(l.Ops)), make([][]int, len(l.Ops))
	for _, e := range l.Edges {
		if shapesGraph(e) {
			preds[e.To], succs[e.From] = append(preds[e.To], e.From), append(succs[e.From], e.To)
		}
	}
	var columns [][]int
	row, tallest := make([]float64, len(l.Ops)), 0
	for _, column := range columnsOf(l.Ops, preds, succs) {
		for part := range slices.Chunk(column, maxRows) {
			columns, tallest = append(columns, part), max(tallest, len(part))
		}
	}
	for _, column := range columns {
		spread(column, row, tallest)
	}
	for _, neighbours := range [][][]int{preds, succs, preds} {
		for _, column := range columns {
			for _, i := range column {
				row[i] = meanRow(neighbours[i], row, row[i])
			}
			slices.SortStableFunc(column, func(a, b int) int { return cmp.Compare(row[a], row[b]) })
			spread(column, row, tallest)
		}
		slices.Reverse(columns)
	}
	slices.Reverse(columns)
	nodes = make([]point, len(l.Ops))
	columnStep := min(max(paneWidth/len(columns), minStep), maxStep)
	for x, column := range columns {
		for _, i := range column {
			nodes[i] = point{graphMargin + x*columnStep, graphMargin + int(row[i])*rowStep}
		}
	}
	return nodes, point{2*graphMargin + (len(columns)-1)*columnStep + nodeWidth, 2*graphMargin + (tallest-1)*rowStep}
}

// columnsOf takes the ops in order of issue, which edges within a trip respect.
func columnsOf(ops []mach.LoopOp, preds, succs [][]int) (columns [][]int) {
	order, depth := make([]int, len(ops)), make([]int, len(ops))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return ops[a].Time - ops[b].Time })
	for _, i := range order {
		for _, pred := range preds[i] {
			depth[i] = max(depth[i], depth[pred]+1)
		}
	}
	columns = make([][]int, slices.Max(depth)+1)
	for i := range ops {
		if len(preds[i]) == 0 && len(succs[i]) > 0 {
			first := slices.MinFunc(succs[i], func(a, b int) int { return depth[a] - depth[b] })
			depth[i] = max(depth[first]-1, 0)
		}
		columns[depth[i]] = append(columns[depth[i]], i)
	}
	return columns
}

// spread gives a column's nodes rows in their order, as near to those that they want as fits.
func spread(column []int, row []float64, rows int) {
	next := 0.0
	for k, i := range column {
		row[i] = min(max(math.Round(row[i]), next), float64(rows-len(column)+k))
		next = row[i] + 1
	}
}

func meanRow(nodes []int, row []float64, ifNone float64) float64 {
	if len(nodes) == 0 {
		return ifNone
	}
	sum := 0.0
	for _, i := range nodes {
		sum += row[i]
	}
	return sum / float64(len(nodes))
}
