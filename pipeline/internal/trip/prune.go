package trip

// Prune removes the nodes that no exit or side effect depends on, and renumbers
// the rest.
func (t *Trip) Prune() {
	index := t.renumbering()
	moveWalk := func(w *Walk) *Walk {
		if w == nil || w.Carrier == None {
			return w
		}
		moved := *w
		moved.Carrier = index[w.Carrier]
		return &moved
	}
	kept := t.Nodes[:0]
	for i, n := range t.Nodes {
		if index[i] == None {
			continue
		}
		for a := range n.Operands {
			if a.Walk = moveWalk(a.Walk); a.Node != None {
				a.Node = index[a.Node]
			}
		}
		n.Walk = moveWalk(n.Walk)
		kept = append(kept, n)
	}
	orders := make([]Order, 0, len(t.Orders))
	for _, o := range t.Orders {
		if o.From, o.To = index[o.From], index[o.To]; o.From != None && o.To != None {
			orders = append(orders, o)
		}
	}
	t.Nodes, t.Orders, t.Closing, t.Anchor = kept, orders, index[t.Closing], index[t.Anchor]
}

// renumbering gives each node that is needed its new index, and the others None.
func (t *Trip) renumbering() []int32 {
	needed := make([]bool, len(t.Nodes))
	var need func(n int32)
	needWalk := func(w *Walk) {
		if w != nil {
			need(w.Carrier)
		}
	}
	need = func(n int32) {
		if n == None || needed[n] {
			return
		}
		needed[n] = true
		needWalk(t.Nodes[n].Walk)
		for a := range t.Nodes[n].Operands {
			need(a.Node)
			needWalk(a.Walk)
		}
	}
	for i := range t.Nodes {
		if n := &t.Nodes[i]; n.Role == Exit || t.HasEffect(n) {
			need(int32(i))
		}
	}
	index, next := make([]int32, len(needed)), int32(0)
	for i := range index {
		if index[i] = None; needed[i] {
			index[i] = next
			next++
		}
	}
	return index
}
