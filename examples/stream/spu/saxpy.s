	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	_start
	.type	_start,@function
_start:
	                                                  hbrr .L1,main
	ila $81,__stack
	                                                  lqr $82,.LC0
	ila $80,_end
	                                                  fsmbi $88,0
	ila $83,66051
	sf $84,$80,$81                                  ; shufb $85,$84,$84,$83
	                                                  stqd $88,0($81)
	                                                  shufb $86,$81,$85,$82
	ai $87,$86,-32                                  ; stqd $86,-32($81)
	ori $1,$87,0                                    ; .L1: brsl $0,main
	                                                  hbrr .L2,.L3
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  wrch $ch23,$88

	/* _start: 7 cycles a trip, bound 7 (recurrence), 1 stage, 2 registers, 8 bytes
	   loop stats:
	       resmii : 2        (resource constrained)
	       recmii : 7 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 0 inst. (0% use)
	       odd pipe : 2 inst. (100% use) (*)
	           CH[1] BR[1]
	   misc:
	       linear schedule = 7 cycles (for information only) */
	/* kernel */
.L3:
	                                                  rchcnt $80,$ch23            /* +0 */
.L2:
	                                                  brz $80,.L3                 /* +0 */
	/* end of kernel */
	                                                  hbrr .L4,.L5
	il $82,-1                                       ; rdch $83,$ch24
	il $81,2                                        ; wrch $ch22,$82
	                                                  wrch $ch23,$81
	                                                  lnop
	                                                  lnop
	                                                  rdch $2,$ch24
	                                                  dsync
	                                                  wrch $ch28,$3

	/* _start: 2 cycles a trip, not pipelined (it holds a stop), 0 registers, 8 bytes */
	/* kernel */
.L5:
	                                                  stop 258
.L4:
	                                                  br .L5
	.size	_start,.-_start

	.align	3
	.type	main,@function
main:
	ila $2,66051                                    ; stqd $0,16($1)
	nop                                             ; stqd $1,-336($1)
	ai $1,$1,-336                                   ; rotqbyi $7,$3,4
	                                                  hbrr .L6,dma.move
	                                                  stqd $81,48($1)
	                                                  rotqbyi $81,$6,4
	                                                  stqd $92,224($1)
	ori $92,$4,0                /* arg2 */          ; stqd $80,32($1)
	ori $80,$5,0                /* arg3 */          ; stqd $94,256($1)
	cgti $5,$81,0                                   ; rotqbyi $94,$92,4
	                                                  stqd $82,64($1)
	                                                  stqd $83,80($1)
	                                                  stqd $84,96($1)
	                                                  stqd $85,112($1)
	                                                  stqd $86,128($1)
	                                                  stqd $87,144($1)
	                                                  stqd $88,160($1)
	                                                  stqd $89,176($1)
	                                                  stqd $90,192($1)
	                                                  rotqbyi $82,$80,4
	                                                  stqd $91,208($1)
	                                                  stqd $93,240($1)
	                                                  stqd $95,272($1)
	                                                  stqd $96,288($1)
	                                                  stqd $97,304($1)
	                                                  stqd $98,320($1)
	                                                  shufb $83,$7,$7,$2          /* a */
	                                                  brz $5,.L7
	il $8,4096                                      ; rotqbyi $6,$94,0
	ila $9,saxpy.0                                  ; rotqbyi $5,$92,0            /* arg2 */
	cgt $89,$81,$8
	andi $84,$94,15
	selb $90,$81,$8,$89
	il $10,26
	shli $98,$90,2
	a $85,$9,$84
	                                                  rotqbyi $8,$10,0
	il $12,64
	ori $4,$85,0
	ori $3,$12,0
	                                                  rotqbyi $7,$98,0
.L6:
	                                                  brsl $0,dma.move
	                                                  hbrr .L8,dma.move
	ila $13,saxpy.1
	                                                  rotqbyi $7,$98,0
	andi $86,$82,15
	                                                  rotqbyi $6,$82,0
	cg $93,$94,$98
	                                                  rotqbyi $5,$80,0            /* arg3 */
	a $89,$13,$86
	il $14,65
	a $87,$92,$93
	                                                  rotqbyi $4,$89,0
	a $88,$94,$98
	                                                  rotqbyi $3,$14,0
	il $8,28
.L8:
	                                                  brsl $0,dma.move
	cg $2,$82,$98
	                                                  fsmbi $93,0
	il $92,0
	a $90,$82,$98
	a $91,$80,$2
.Lmain.chunks:
	sf $96,$92,$81                                  ; rotqbyi $6,$88,0
	il $18,4096                                     ; rotqbyi $5,$87,0
	xori $94,$93,1                                  ; hbrr .L9,dma.move
	cgt $97,$96,$18                                 ; lnop
	sfi $2,$94,0
	selb $95,$96,$18,$97
	il $19,16512
	a $92,$92,$95
	and $96,$2,$19
	sf $2,$92,$81
	ai $8,$94,26
	cgt $3,$2,$18
	a $4,$96,$85
	selb $2,$2,$18,$3
	il $3,64
	shli $97,$2,2
	ori $7,$97,0                                    ; .L9: brsl $0,dma.move
	                                                  hbrr .L10,dma.move
	cg $2,$88,$97
	                                                  rotqbyi $7,$97,0
	a $88,$88,$97
	                                                  rotqbyi $6,$90,0
	a $87,$87,$2
	                                                  rotqbyi $5,$91,0
	ai $8,$94,28
	a $4,$96,$89
	il $3,65
	nop                                             ; .L10: brsl $0,dma.move
	ilhu $20,5120                                   ; hbrr .L11,dma.slide_down
	sfi $3,$93,0                                    ; lnop
	shl $2,$20,$93                                  ; hbrp
	il $21,16512                                    ; lnop
	cg $4,$90,$97                                   ; hbrp
	and $98,$3,$21                                  ; lnop
	il $22,2                                        ; wrch $ch22,$2
	ila $23,saxpy.0                                 ; lnop
	a $91,$91,$4                                    ; wrch $ch23,$22
	a $90,$90,$97                                   ; rdch $2,$ch24
	a $96,$23,$98                                   ; brnz $84,.L12
.L20:
	ila $24,saxpy.1                                 ; lnop
	a $97,$24,$98                                   ; brnz $86,.L13
.L21:
	ai $2,$95,3
	rotmai $2,$2,-2
	cgti $3,$2,0                                    ; hbrr .L14,.L15
	nop                                             ; brz $3,.L16

	/* main: 4 cycles a trip, bound 4 (both pipes), 4 stages, 37 registers, 100 bytes
	   loop stats:
	       resmii : 4 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 4 inst. (100% use) (*)
	           FX[3] SP[1]
	       odd pipe : 4 inst. (100% use) (*)
	           LS[3] BR[1]
	   misc:
	       linear schedule = 15 cycles (for information only) */
	/* prolog */
	ai $3,$96,-16               /* +0 */            ; lqd $98,0($96)              /* +0 */
	ori $9,$97,0                                    ; lqd $8,0($97)               /* +0 */
	                                                  lqd $4,16($96)              /* +0 */
	                                                  lqd $5,16($97)              /* +0 */
	                                                  lqd $6,32($96)              /* +0 */
	                                                  lqd $7,32($97)              /* +0 */
	nop
	fma $8,$83,$98,$8           /* +2 */
	/* kernel */
.L15:
	fma $10,$83,$4,$5           /* +2 */            ; lqd $4,64($3)               /* +0 */
	ai $11,$2,-1                /* +3 */            ; lqd $5,48($9)               /* +0 */
	ai $12,$9,16                /* +3 */            ; stqd $8,0($9)               /* +3 */
	ai $3,$96,16                /* +3 */            ; brz $11,.L16                /* +3 */
	fma $8,$83,$6,$7            /* +2 */            ; lqd $6,64($96)              /* +0 */
	ai $2,$11,-1                /* +3 */            ; lqd $7,48($12)              /* +0 */
	ai $9,$12,16                /* +3 */            ; stqd $10,0($12)             /* +3 */
	ai $96,$3,16                /* +3 */            ; .L14: brnz $2,.L15                /* +3 */
	/* end of kernel */
.L16:
	                                                  hbrr .L17,dma.move
	                                                  brnz $86,.L18
.L22:
	shli $98,$95,2                                  ; rotqbyi $6,$82,0
	ai $8,$93,28                                    ; rotqbyi $5,$80,0
	a $4,$97,$86
	il $3,32
	ori $7,$98,0                                    ; .L17: brsl $0,dma.move
	cg $96,$82,$98                                  ; rotqbyi $93,$94,0
	cgt $2,$81,$92
	a $80,$80,$96
	a $82,$82,$98                                   ; brnz $2,.Lmain.chunks
	ilhu $2,15360
	il $25,2
	                                                  wrch $ch22,$2
	                                                  wrch $ch23,$25
	                                                  rdch $93,$ch24
.L7:
	il $3,0
	                                                  lqd $0,352($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  hbr .L19,$0
	                                                  lqd $85,112($1)
	                                                  lqd $86,128($1)
	                                                  lqd $87,144($1)
	                                                  lqd $88,160($1)
	                                                  lqd $89,176($1)
	                                                  lqd $90,192($1)
	                                                  lqd $91,208($1)
	                                                  lqd $92,224($1)
	                                                  lqd $93,240($1)
	                                                  lqd $94,256($1)
	                                                  lqd $95,272($1)
	                                                  lqd $96,288($1)
	                                                  lqd $97,304($1)
	                                                  lqd $98,320($1)
	ai $1,$1,336
.L19:
	                                                  bi $0
.L12:
	shli $4,$95,2
	                                                  rotqbyi $5,$84,0
	ori $3,$96,0
.L11:
	                                                  brsl $0,dma.slide_down
	                                                  br .L20
.L13:
	shli $4,$95,2                                   ; rotqbyi $5,$86,0
	ori $3,$97,0                                    ; brsl $0,dma.slide_down
	                                                  br .L21
.L18:
	shli $4,$95,2
	                                                  rotqbyi $5,$86,0
	ori $3,$97,0
	                                                  brsl $0,dma.slide_up
	                                                  br .L22
	.size	main,.-main

	.align	3
	.type	dma.move,@function
dma.move:
	cgti $13,$7,0                                   ; biz $13,$0
	ilhu $2,32768
	il $9,16384

	/* dma.move/commands: 39 cycles a trip, not pipelined (it holds a dsync), 14 registers, 116 bytes */
	/* kernel */
.Ldma.move.commands:
	clz $10,$7                                      ; wrch $ch16,$4
	ori $11,$4,16                                   ; wrch $ch17,$5
	sfi $12,$10,0                                   ; wrch $ch18,$6
	sfi $13,$11,0
	rotm $14,$2,$12
	and $15,$11,$13
	andi $16,$7,-16
	andi $17,$3,-2
	clgt $18,$15,$14
	clgt $19,$16,$9
	selb $20,$15,$14,$18
	selb $21,$16,$9,$19
	ceqi $22,$20,16
	nop
	selb $10,$20,$21,$22
	cg $23,$6,$10                                   ; wrch $ch19,$10
	sf $7,$10,$7                                    ; wrch $ch20,$8
	a $4,$4,$10                                     ; dsync
	a $5,$5,$23                                     ; wrch $ch21,$3
	a $6,$6,$10                                     ; rotqbyi $3,$17,0
	                                                  brnz $7,.Ldma.move.commands
	/* end of kernel */
	                                                  bi $0
	.size	dma.move,.-dma.move

	.align	3
	.type	dma.slide_down,@function
dma.slide_down:
	                                                  hbrr .L23,.Ldma.slide_down.quadwords
	ilh $13,771
	                                                  lqr $14,.LC1
	ai $15,$4,15
	                                                  lqd $16,0($3)
	                                                  shufb $17,$5,$5,$13
	rotmi $2,$15,-4

	/* dma.slide_down/quadwords: 4 cycles a trip, bound 4 (odd pipe), 4 stages, 8 registers, 80 bytes
	   loop stats:
	       resmii : 4 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 2 inst. (50% use)
	           FX[2]
	       odd pipe : 4 inst. (100% use) (*)
	           SH[1] LS[2] BR[1]
	   misc:
	       linear schedule = 12 cycles (for information only) */
	/* prolog */
	                                                  lqd $6,16($3)               /* +0 */
	                                                  lqd $7,32($3)               /* +0 */
	                                                  lqd $8,48($3)               /* +0 */
	a $9,$17,$14                                    ; shufb $10,$16,$6,$9         /* +2 */
	/* kernel */
.Ldma.slide_down.quadwords:
	ai $11,$2,-1                /* +3 */            ; shufb $4,$6,$7,$9           /* +2 */
	ori $12,$7,0                /* +2 */            ; lqd $7,64($3)               /* +0 */
	nop                                             ; stqd $10,0($3)              /* +3 */
	ai $5,$3,16                 /* +3 */            ; biz $11,$0                  /* +3 */
	ai $2,$11,-1                /* +3 */            ; shufb $10,$12,$8,$9         /* +2 */
	ori $6,$8,0                 /* +2 */            ; lqd $8,64($5)               /* +0 */
	nop                                             ; stqd $4,0($5)               /* +3 */
	ai $3,$5,16                 /* +3 */            ; .L23: brnz $2,.Ldma.slide_down.quadwords /* +3 */
	/* end of kernel */
	                                                  bi $0
	.size	dma.slide_down,.-dma.slide_down

	.align	3
	.type	dma.slide_up,@function
dma.slide_up:
	                                                  hbrr .L24,.Ldma.slide_up.quadwords
	sfi $12,$5,16
	                                                  lqr $13,.LC1
	ilh $14,771
	                                                  lqd $15,0($3)
	a $16,$4,$5

	/* dma.slide_up/quadwords: 4 cycles a trip, bound 4 (odd pipe), 4 stages, 8 registers, 80 bytes
	   loop stats:
	       resmii : 4 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 2 inst. (50% use)
	           FX[2]
	       odd pipe : 4 inst. (100% use) (*)
	           SH[1] LS[2] BR[1]
	   misc:
	       linear schedule = 12 cycles (for information only) */
	/* prolog */
	                                                  lqd $2,0($3)                /* +0 */
	                                                  shufb $17,$12,$12,$14
	ai $18,$16,15                                   ; lqd $6,16($3)               /* +0 */
	                                                  lqd $7,32($3)               /* +0 */
	rotmi $8,$18,-4
	a $9,$17,$13                                    ; shufb $10,$15,$2,$9         /* +2 */
	/* kernel */
.Ldma.slide_up.quadwords:
	ai $11,$8,-1                /* +3 */            ; shufb $4,$2,$6,$9           /* +2 */
	ori $5,$6,0                 /* +2 */            ; lqd $6,48($3)               /* +0 */
	nop                                             ; stqd $10,0($3)              /* +3 */
	ai $12,$3,16                /* +3 */            ; biz $11,$0                  /* +3 */
	ai $8,$11,-1                /* +3 */            ; shufb $10,$5,$7,$9          /* +2 */
	ori $2,$7,0                 /* +2 */            ; lqd $7,48($12)              /* +0 */
	nop                                             ; stqd $4,0($12)              /* +3 */
	ai $3,$12,16                /* +3 */            ; .L24: brnz $8,.Ldma.slide_up.quadwords /* +3 */
	/* end of kernel */
	                                                  bi $0
	.size	dma.slide_up,.-dma.slide_up

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x00010203,0x14151617,0x18191a1b,0x1c1d1e1f
.LC1:
	.long	0x00010203,0x04050607,0x08090a0b,0x0c0d0e0f

	.section .bss,"aw",@nobits
	.align	7
	.size	saxpy.0,33024
	.type	saxpy.0,@object
saxpy.0:
	.space	33024
	.size	saxpy.1,33024
	.type	saxpy.1,@object
saxpy.1:
	.space	33024
