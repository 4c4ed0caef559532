package dma

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen"
)

// The opcodes of the MFC, and the bits that modify them.
const (
	opBarrier = 0x01
	opFence   = 0x02
	opList    = 0x04

	opPut        = 0x20
	opGet        = 0x40
	opSignal     = 0xa0
	opBarrierAll = 0xc0
	opSync       = 0xcc
)

// Get starts to copy n elements from main memory, with one command of the MFC.
//
// They must make 0, 1, 2, 4 or 8 bytes, or a multiple of 16 up to 16 KiB. Both
// addresses must be multiples of that size, or of 16 if it is larger, and agree in
// their low four bits. [GetAll] asks only the last.
func Get[T spagen.Value](to spagen.Ptr[T], from Ptr[T], n spagen.I32, tag Tag) {
	transfer(opGet, to, from, n, tag)
}

// Put starts to copy n elements to main memory, under the rules of [Get].
func Put[T spagen.Value](to Ptr[T], from spagen.Ptr[T], n spagen.I32, tag Tag) {
	transfer(opPut, from, to, n, tag)
}

// GetAll is [Get] for any number of elements, with as many commands as that takes.
// The two addresses need only agree in their low four bits.
func GetAll[T spagen.Value](to spagen.Ptr[T], from Ptr[T], n spagen.I32, tag Tag) {
	transferAll(opGet, to, from, n, tag)
}

// PutAll is [Put] under the rules of [GetAll].
func PutAll[T spagen.Value](to Ptr[T], from spagen.Ptr[T], n spagen.I32, tag Tag) {
	transferAll(opPut, from, to, n, tag)
}

func transfer[T spagen.Value](opcode uint32, local spagen.Ptr[T], main Ptr[T], n spagen.I32, tag Tag) {
	align := checkSize[T](n)
	checkSkew(n, "main", main.skew, main.known, align)
	skew, known := local.Misalignment()
	checkSkew(n, "local", skew, known, align)
	checkAgreement(local, main)
	command(n.Func().U32(opcode|tag.order), local.Addr(), main.address, bytesOf[T](n), tag.id)
}

func transferAll[T spagen.Value](opcode uint32, local spagen.Ptr[T], main Ptr[T], n spagen.I32, tag Tag) {
	if count, ok := n.Constant(); ok && (count < 0 || int(count) > localBytes/sizeOf[T]()) {
		errorf(n, "a transfer of %d elements is out of range: use 0 to %d", count, localBytes/sizeOf[T]())
	}
	checkAgreement(local, main)
	move(opcode, local.Addr(), main.address, bytesOf[T](n), tag)
}

func bytesOf[T spagen.Value](n spagen.I32) spagen.U32 {
	return n.Unsigned().ShiftLeft(log2(sizeOf[T]()))
}

// checkSize gives the alignment that a transfer of n elements is known to need.
func checkSize[T spagen.Value](n spagen.I32) (align int) {
	count, _ := n.Constant()
	switch bytes := int64(count) * int64(sizeOf[T]()); {
	case bytes == 0:
	case bytes < 0 || bytes > maxTransfer || bytes%quadBytes != 0 && !isPowerOfTwo(int(bytes)):
		errorf(n, "the MFC cannot move %d bytes at once: use 1, 2, 4, 8 or a multiple of 16 up to %d", bytes, maxTransfer)
	default:
		return min(int(bytes), quadBytes)
	}
	return 1
}

func checkSkew(in spagen.Value, side string, skew int, known bool, align int) {
	if known && skew%align != 0 {
		errorf(in, "the %s address is %d past a multiple of 16, and this transfer needs a multiple of %d", side, skew, align)
	}
}

func checkAgreement[T spagen.Value](local spagen.Ptr[T], main Ptr[T]) {
	if skew, known := local.Misalignment(); known && main.known && skew != main.skew {
		errorf(local, "the local address is %d past a multiple of 16 and the main address %d: they must agree", skew, main.skew)
	}
}

// command queues one command. The architecture lets earlier stores reach the local
// store after the MFC does, unless a dsync comes between.
func command(opcode, local spagen.U32, main address, bytes spagen.U32, tag spagen.I32) {
	f := opcode.Func()
	f.Wrch(isa.ChLSA, local)
	f.Wrch(isa.ChEAH, main.high)
	f.Wrch(isa.ChEAL, main.low)
	f.Wrch(isa.ChSize, bytes)
	f.Wrch(isa.ChTagID, tag)
	f.Dsync()
	f.Wrch(isa.ChCmd, opcode)
}

// move queues the commands for exactly these bytes, however many and wherever they start.
func move(opcode uint32, local spagen.U32, main address, bytes spagen.U32, tag Tag) {
	f := local.Func()
	f.Call(f.Module().Helper("dma.move", defineMove), f.U32(opcode|tag.order), local, main.high, main.low, bytes.Signed(), tag.id)
}

func defineMove(f *spagen.Func) {
	opcode := spagen.NewVar(spagen.Param[spagen.U32](f, "opcode"))
	local := spagen.NewVar(spagen.Param[spagen.U32](f, "local"))
	main := newAddressVar(addressParam(f))
	left := spagen.NewVar(spagen.Param[spagen.I32](f, "bytes"))
	tag := spagen.Param[spagen.I32](f, "tag")

	f.If(left.Get().Cgti(0).Likely(), func() {
		f.DoWhile(func(l *spagen.Loop) spagen.Cond {
			l.SetName("commands")
			size := nextSize(local.Get(), left.Get().Unsigned())
			command(opcode.Get(), local.Get(), main.get(), size, tag)
			opcode.Set(opcode.Get().Andi(^opBarrier)) // the first command's barrier holds back the rest
			local.Set(local.Get().Add(size))
			main.advance(size)
			left.Set(left.Get().Sub(size.Signed()))
			return left.Get().NonZero().Unlikely()
		})
	})
}

// nextSize is the most that one command can move of the bytes left at an address.
func nextSize(addr, left spagen.U32) spagen.U32 {
	f := addr.Func()
	addr = addr.Ori(quadBytes)
	align, fit := addr.And(addr.Neg()), f.U32(1<<31).Rotm(left.Clz().Neg())
	piece := align.Min(fit)
	return spagen.Select(piece.Ceqi(quadBytes), left.Andi(-quadBytes).Min(f.U32(maxTransfer)), piece)
}
