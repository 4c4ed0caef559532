package opt

// A rule says that the expression from gives the same 128 bits as to.
//
// Instructions are written in register form, with operands in the order of
// isa.Op.Reads, and match with commuting operands either way round. A number
// stands for four words, and [...] for the result of an instruction on constants.
//
//	x y z  anything           A B  constants
//	m      a mask of words    J K  constants with words from 0 to 31
//	s      four equal words   P Q  constants with words from -31 to 0
//	u      all ones or zero
//	n      words below 16     I    the control of a shuffle that moves nothing
//	i j    invariant in a loop, so that instructions on them alone cost nothing
//	C      a constant shuffle control that takes nothing from the second source
//	w      multiples of 4
//	f      a result of single-precision arithmetic: never denormal or -0
type rule struct {
	from, to string
	when     condition
}

// rules are tried in order. None may undo another. One that looks through a sum or
// a left shift at something else needs that to die, or two addresses that differ by
// a constant might no longer be seen to.
var rules = [...]rule{
	// Sums. Constants move outwards, where they meet and join displacements.
	{from: "a x 0", to: "x"},
	{from: "a (a x A) B", to: "a x [a A B]"},
	{from: "a (a x i) j", to: "a x (a i j)"},
	{from: "a (sf x A) B", to: "sf x [a A B]"},
	{from: "a x (sf y 0)", to: "sf y x"},
	{from: "a x (sf x y)", to: "y"},
	{from: "a (xor x -1) A", to: "sf x [a A -1]", when: innerDies},
	{from: "a (mpy x y) z", to: "mpya x y z", when: zNotLate},
	{from: "sf x x", to: "0"},
	{from: "sf A x", to: "a x [sf A 0]"},
	{from: "sf x (a x y)", to: "y"},
	{from: "sf (a x y) x", to: "sf y 0"},
	{from: "sf (sf x y) y", to: "x"},
	{from: "sf (sf x 0) y", to: "a x y"},
	{from: "sf (sf x y) 0", to: "sf y x"},
	{from: "sf (a x A) B", to: "sf x [sf A B]"},
	{from: "sf (sf x A) B", to: "a x [sf A B]"},
	{from: "a x (and m 1)", to: "sf m x", when: innerDies},
	{from: "sf (and m 1) x", to: "a x m", when: innerDies},
	{from: "ah x 0", to: "x"},
	{from: "ah (ah x A) B", to: "ah x [ah A B]"},
	{from: "ah x (sfh y 0)", to: "sfh y x"},
	{from: "sfh x x", to: "0"},
	{from: "sfh A x", to: "ah x [sfh A 0]"},
	{from: "addx 0 x y", to: "a x y"},
	{from: "sfx 1 x y", to: "sf x y"},
	{from: "cg x 0", to: "0"},

	// Products.
	{from: "mpy x 0", to: "0"},
	{from: "mpy x 1", to: "xshw x"},
	{from: "mpyu x 1", to: "and x 0xffff"},
	{from: "mpyh x y", to: "0", when: highHalfOfX},
	{from: "mpyhh x y", to: "0", when: highHalfOfX},
	{from: "mpyhhu x y", to: "0", when: highHalfOfX},
	{from: "mpyu (rotm x -16) (rotm y -16)", to: "mpyhhu x y"},
	{from: "mpy (rotma x -16) (rotma y -16)", to: "mpyhh x y"},
	{from: "mpy (rotm x -16) (rotm y -16)", to: "mpyhh x y"},
	{from: "rotma (mpy x y) -16", to: "mpys x y", when: innerDies},
	{from: "mpya x y 0", to: "mpy x y"},
	{from: "mpyhha 0 x y", to: "mpyhh x y"},
	{from: "mpyhhau 0 x y", to: "mpyhhu x y"},

	// Logic. A complement is always xor with -1.
	{from: "and x x", to: "x"},
	{from: "and x y", to: "x", when: xWithinY},
	{from: "and (and x A) B", to: "and x [and A B]"},
	{from: "and (and x i) j", to: "and x (and i j)"},
	{from: "and x (xor y -1)", to: "andc x y"},
	{from: "and x (or x y)", to: "x"},
	{from: "and (and x y) y", to: "and x y"},
	{from: "or x x", to: "x"},
	{from: "or x y", to: "y", when: xWithinY},
	{from: "or (or x A) B", to: "or x [or A B]"},
	{from: "or x (xor y -1)", to: "orc x y"},
	{from: "or x (and x y)", to: "x"},
	{from: "or (andc x z) (and y z)", to: "selb x y z"},
	{from: "or (and y A) (and x [xor A -1])", to: "selb x y A"},
	{from: "or (and x y) (and z (or x y))", to: "selb x z (xor x y)"},
	{from: "or (and x y) (and x z)", to: "and x (or y z)"},
	{from: "or (shl x J) (rotm x [a J -32])", to: "rot x J"},
	{from: "or (shlqby x n) (rotqmby y (a n -16))", to: "shufb x y (a (shufb n n 0x03030303) I)", when: innerDies},
	{from: "xor x 0", to: "x"},
	{from: "xor x x", to: "0"},
	{from: "xor (xor x y) y", to: "x"},
	{from: "xor (xor x A) B", to: "xor x [xor A B]"},
	{from: "xor (xor x i) j", to: "xor x (xor i j)"},
	{from: "xor (and x y) -1", to: "nand x y"},
	{from: "xor (or x y) -1", to: "nor x y"},
	{from: "xor (xor x y) -1", to: "eqv x y"},
	{from: "xor (andc x y) -1", to: "orc y x"},
	{from: "xor (xor x -1) y", to: "eqv x y"},
	{from: "xor (andc x z) (and y z)", to: "selb x y z"},
	{from: "xor x (and (xor x y) z)", to: "selb x y z"},
	{from: "xor (xor (and x y) (and x z)) (and y z)", to: "selb x z (xor x y)"},
	{from: "xor (and x y) (and x z)", to: "and x (xor y z)"},
	{from: "xor (shl x J) (rotm x [a J -32])", to: "rot x J"},
	{from: "andc x x", to: "0"},
	{from: "andc x y", to: "x", when: xApartFromY},
	{from: "andc x A", to: "and x [xor A -1]"},
	{from: "andc x (xor y -1)", to: "and x y"},
	{from: "andc (xor x -1) y", to: "nor x y"},
	{from: "orc x A", to: "or x [xor A -1]"},
	{from: "orc x (xor y -1)", to: "or x y"},
	{from: "nor x x", to: "xor x -1"},
	{from: "nor x 0", to: "xor x -1"},
	{from: "nand x x", to: "xor x -1"},
	{from: "eqv x x", to: "-1"},
	{from: "eqv x A", to: "xor x [xor A -1]"},

	// Selections.
	{from: "selb x x y", to: "x"},
	{from: "selb x y 0", to: "x"},
	{from: "selb x y -1", to: "y"},
	{from: "selb x y (xor z -1)", to: "selb y x z"},
	{from: "selb 0 x y", to: "and x y"},
	{from: "selb x 0 y", to: "andc x y"},
	{from: "selb x -1 y", to: "or x y"},
	{from: "selb -1 x y", to: "orc x y"},
	{from: "selb (selb x y m) z m", to: "selb x z m"},
	{from: "selb x (selb y z m) m", to: "selb x z m"},
	{from: "selb x (a x 1) m", to: "sf m x"},
	{from: "selb x (a x -1) m", to: "a x m"},
	{from: "selb (a x y) (a x z) m", to: "a x (selb y z m)"},
	{from: "selb (fa x y) (fa x z) m", to: "fa x (selb y z m)"},
	{from: "selb (fm x y) (fm x z) m", to: "fm x (selb y z m)"},
	{from: "selb s (shufb x x 0x00010203) (fsm m)", to: "shufb (selb s x m) x 0x00010203", when: innerDies},
	{from: "selb (shufb x x 0x00010203) s (fsm m)", to: "shufb (selb x s m) x 0x00010203", when: innerDies},
	{from: "selb x (xor x -1) y", to: "xor x y"},

	// Compares and masks.
	{from: "ceq x x", to: "-1"},
	{from: "ceq m 0", to: "xor m -1"},
	{from: "ceq m -1", to: "m"},
	{from: "ceq (xor x y) 0", to: "ceq x y", when: innerDies},
	{from: "ceq (sf x y) 0", to: "ceq x y", when: innerDies},
	{from: "ceq (a x A) B", to: "ceq x [sf A B]", when: innerDies},
	{from: "ceqh (xor x y) 0", to: "ceqh x y", when: innerDies},
	{from: "ceqb (xor x y) 0", to: "ceqb x y", when: innerDies},
	{from: "ceq (and x 0x80000000) 0", to: "cgt x -1"},
	{from: "ceq (and x 0x80000000) 0x80000000", to: "rotma x -31"},
	{from: "ceqh (and x 0x80008000) 0", to: "cgth x -1"},
	{from: "ceqb (and x 0x80808080) 0", to: "cgtb x -1"},
	{from: "ceqb (and x 0x80808080) 0x80808080", to: "clgtb x 0x7f7f7f7f"},
	{from: "cgt x x", to: "0"},
	{from: "clgt x x", to: "0"},
	{from: "clgt m 0", to: "m"},
	{from: "and (ceq x 0) (ceq y 0)", to: "ceq (or x y) 0"},
	{from: "and (ceqh x 0) (ceqh y 0)", to: "ceqh (or x y) 0"},
	{from: "and (ceqb x 0) (ceqb y 0)", to: "ceqb (or x y) 0"},
	{from: "and (cgt j x) (cgt x i)", to: "clgt (and (a j (xor i -1)) (cgt j i)) (a x (xor i -1))"},
	{from: "and (clgt j x) (clgt x i)", to: "clgt (and (a j (xor i -1)) (clgt j i)) (a x (xor i -1))"},
	{from: "andc (cgt j x) (cgt i x)", to: "clgt (and (sf i j) (cgt j i)) (sf i x)"},
	{from: "fsm (gb m)", to: "m"},
	{from: "fsm (xor x -1)", to: "xor (fsm x) -1", when: innerDies},
	{from: "fsm u", to: "u"},

	// Shifts.
	{from: "shl x 0", to: "x"},
	{from: "shl x 1", to: "a x x"},
	{from: "shl (shl x J) K", to: "shl x [a J K]"},
	{from: "shl (rotm x P) [sf P 0]", to: "and x [shl -1 [sf P 0]]", when: innerDies},
	{from: "shl (rotma x P) [sf P 0]", to: "and x [shl -1 [sf P 0]]", when: innerDies},
	{from: "rot x 0", to: "x"},
	{from: "rot (rot x A) B", to: "rot x [a A B]"},
	{from: "rotm x 0", to: "x"},
	{from: "rotm (rotm x P) Q", to: "rotm x [a P Q]"},
	{from: "rotm (shl x J) [sf J 0]", to: "and x [rotm -1 [sf J 0]]"},
	{from: "rotma x 0", to: "x"},
	{from: "rotma (rotma x P) Q", to: "rotma x [a P Q]"},
	{from: "rotma (shl x 16) -16", to: "xshw x"},
	{from: "rotmah (shlh x 0x00080008) 0xfff8fff8", to: "xsbh x"},
	{from: "xshw (xshw x)", to: "xshw x"},
	{from: "xsbh (xsbh x)", to: "xsbh x"},
	{from: "shlh x 0", to: "x"},
	{from: "rothm x 0", to: "x"},
	{from: "rotqbi x 0", to: "x"},
	{from: "shlqbi x 0", to: "x"},
	{from: "rotqmbi x 0", to: "x"},
	{from: "rotqby (rotqby x A) B", to: "rotqby x [a A B]"},
	{from: "rotqbybi x A", to: "rotqby x [rotm A -3]"},
	{from: "shlqbybi x A", to: "shlqby x [rotm A -3]"},
	{from: "rotqmbybi x A", to: "rotqmby x [rotm A -3]"},

	// Shuffles whose controls are not constant. Those that are, narrow joins.
	{from: "shufb s s 0x00010203", to: "s"},
	{from: "shufb (shufb x z i) y C", to: "shufb x z (selb (shufb i i C) C [clgtb C 0x7f7f7f7f])"},
	{from: "shufb (rotqby x i) y C", to: "shufb x x (selb (shufb (rotqby I i) I C) C [clgtb C 0x7f7f7f7f])"},

	// To change one word in memory, move the operand to it, and not it to the operand.
	{from: "shufb (a (rotqby x w) y) x (cwx w 0)", to: "a x (shufb y 0 (cwx w 0))", when: innerDies},
	{from: "shufb (or (rotqby x w) y) x (cwx w 0)", to: "or x (shufb y 0 (cwx w 0))", when: innerDies},

	// Integer sums and logic take the state of a loop last, which shortens its recurrence.
	{from: "a (a x y) z", to: "a x (a y z)", when: xIsLast},
	{from: "a (sf y x) z", to: "a x (sf y z)", when: xIsLast},
	{from: "sf z (a x y)", to: "a x (sf z y)", when: xIsLast},
	{from: "sf z (sf y x)", to: "sf (a y z) x", when: xIsLast},
	{from: "ah (ah x y) z", to: "ah x (ah y z)", when: xIsLast},
	{from: "xor (xor x y) z", to: "xor x (xor y z)", when: xIsLast},
	{from: "and (and x y) z", to: "and x (and y z)", when: xIsLast},
	{from: "or (or x y) z", to: "or x (or y z)", when: xIsLast},

	// Floats. Every result is truncated once and every zero is +0, so these are exact.
	{from: "fma x y 0", to: "fm x y"},
	{from: "fms x y 0", to: "fm x y"},
	{from: "fma x 0x3f800000 y", to: "fa x y"},
	{from: "fms x 0x3f800000 y", to: "fs x y"},
	{from: "fnms x 0x3f800000 y", to: "fs y x"},
	{from: "fma x 0 f", to: "f"},
	{from: "fma (xor x 0x80000000) y z", to: "fnms x y z"},
	{from: "fnms (xor x 0x80000000) y z", to: "fma x y z"},
	{from: "fma x y (xor z 0x80000000)", to: "fms x y z"},
	{from: "fms x y (xor z 0x80000000)", to: "fma x y z"},
	{from: "fm x 0", to: "0"},
	{from: "fm f 0x3f800000", to: "f"},
	{from: "fa f 0", to: "f"},
	{from: "fs f 0", to: "f"},
	{from: "fa x (xor y 0x80000000)", to: "fs x y"},
	{from: "fs x (xor y 0x80000000)", to: "fa x y"},
	{from: "fcgt (and x 0x7fffffff) (and y 0x7fffffff)", to: "fcmgt x y"},
	{from: "fceq (and x 0x7fffffff) (and y 0x7fffffff)", to: "fcmeq x y"},
	{from: "fcgt (and x 0x7fffffff) y", to: "fcmgt x y", when: yNotNegative},
	{from: "fcgt y (and x 0x7fffffff)", to: "fcmgt y x", when: yNotNegative},
}
