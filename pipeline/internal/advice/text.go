package advice

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
)

// text is a node as the source would write it.
func text(t *trip.Trip, n *trip.Node) string {
	var operands []string
	if n.Op.Writes() && !n.Op.Tied() {
		operands = append(operands, nodeName(n))
	}
	for i, a := range n.Args {
		switch {
		case n.Walk != nil && i > 0:
		case a.Node == trip.None:
			operands = append(operands, name(a.Value))
		default:
			operands = append(operands, nodeName(&t.Nodes[a.Node]))
		}
	}
	mnemonic := n.Op.String()
	switch {
	case n.Role == trip.Guard && n.Walk != nil:
		operands = append(operands, name(t.Nodes[n.Walk.Carrier].Source))
	case n.Walk != nil:
		for _, a := range affine.AddressArgs(n.Source) {
			operands = append(operands, name(a))
		}
	}
	switch kind := n.Op.ImmKind(); {
	case n.IsCopy():
		mnemonic = "mov"
	case n.Role == trip.Exit || n.Role == trip.Jump:
	case !n.Added && n.Source.Ref != nil:
		operands = append(operands, n.Source.Ref.Symbol)
	case n.IsReload():
		operands[1] = "memory"
	case kind == isa.ImmD14:
		last := &operands[len(operands)-1]
		*last = fmt.Sprintf("%d(%s)", n.Imm, *last)
	case kind != isa.NoImm:
		operands = append(operands, strconv.Itoa(int(n.Imm)))
	}
	return strings.TrimSpace(mnemonic + " " + strings.Join(operands, ", "))
}

func nodeName(n *trip.Node) string {
	switch {
	case origin(n) != n.Source:
	case n.Added && (n.Source.IsStore() || n.Role == trip.Bump && n.Source.IsLoad()):
		return "address"
	case n.Added && n.Source.Kind == ir.Branch:
		return "condition"
	}
	return name(origin(n))
}

// origin is the value that a node gives. One that loads or copies an invariant has its
// reader for a Source.
func origin(n *trip.Node) *ir.Value {
	if (n.IsReload() || n.Role == trip.Copy) && n.Args[0].Value != nil {
		return n.Args[0].Value
	}
	return n.Source
}

func name(v *ir.Value) string {
	switch {
	case v.Name != "" && (v.Kind != ir.Const || v.Quad != isa.Quad{}):
		return ir.WrittenName(v.Name) // but one zero stands for all the variables that start with it
	case v.Kind == ir.Const:
		return "constant"
	case v.Kind == ir.Input:
		return v.Reg.String()
	}
	return "v" + strconv.Itoa(int(v.ID))
}
