	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	_start
	.type	_start,@function
_start:
	                                                  hbrr .L1,main
	ila $81,__stack
	                                                  lqr $80,.LC0
	ila $82,_end
	                                                  fsmbi $88,0
	ila $83,66051
	sf $84,$82,$81                                  ; shufb $85,$84,$84,$83
	                                                  stqd $88,0($81)
	                                                  shufb $86,$81,$85,$80
	ai $87,$86,-32                                  ; stqd $86,-32($81)
	ori $1,$87,0                                    ; .L1: brsl $0,main
	                                                  wrch $ch23,$88
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  rchcnt $88,$ch23
	                                                  brz $88,.L2
.L6:
	                                                  hbrr .L3,.L4
	il $2,-1
	                                                  rdch $4,$ch24
	il $5,2
	                                                  wrch $ch22,$2
	                                                  wrch $ch23,$5
	                                                  lnop
	                                                  lnop
	                                                  rdch $6,$ch24
	                                                  dsync
	                                                  wrch $ch28,$3

	/* _start (dma.Program): 2 cycles a trip, not pipelined (it holds a stop), 0 registers, 8 bytes */
	/* kernel */
.L4:
	                                                  stop 258
.L3:
	                                                  br .L4

	/* _start (dma.Program): 20 cycles a trip, bound 7 (recurrence), not pipelined (it seldom runs a second trip), 2 registers, 40 bytes, 1 trip made outside it
	   loop stats:
	       resmii : 2        (resource constrained)
	       recmii : 7 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 0 inst. (0% use)
	       odd pipe : 2 inst. (100% use) (*)
	           CH[1] BR[1] */
	/* kernel */
.L2:
	                                                  rchcnt $80,$ch23
	                                                  hbrr .L5,.L2
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  brnz $80,.L6
.L5:
	                                                  br .L2
	.size	_start,.-_start

	.align	3
	.type	main,@function
main:
	nop                                             ; hbrp
	ila $2,66051                                    ; stqd $0,16($1)
	                                                  hbrp
	                                                  stqd $1,-336($1)
	ai $1,$1,-336                                   ; rotqbyi $7,$3,4
	                                                  hbrr .L7,dma.move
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
	                                                  brz $5,.L8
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
.L7:
	                                                  brsl $0,dma.move
	                                                  hbrr .L9,dma.move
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
.L9:
	                                                  brsl $0,dma.move
	cg $2,$82,$98
	                                                  fsmbi $93,0
	il $92,0
	a $90,$82,$98
	a $91,$80,$2
.Lmain.chunks:
	sf $96,$92,$81                                  ; rotqbyi $6,$88,0
	il $18,4096                                     ; rotqbyi $5,$87,0
	xori $94,$93,1                                  ; hbrr .L10,dma.move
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
	ori $7,$97,0                                    ; .L10: brsl $0,dma.move
	                                                  hbrr .L11,dma.move
	cg $2,$88,$97
	                                                  rotqbyi $7,$97,0
	a $88,$88,$97
	                                                  rotqbyi $6,$90,0
	a $87,$87,$2
	                                                  rotqbyi $5,$91,0
	ai $8,$94,28
	a $4,$96,$89
	il $3,65
.L11:
	                                                  brsl $0,dma.move
	                                                  hbrp
	nop                                             ; lnop
	ilhu $20,5120                                   ; rdch $3,$ch12
	sfi $4,$93,0                                    ; hbrr .L12,dma.slide_down
	shl $2,$20,$93                                  ; lnop
	il $21,16512                                    ; hbrp
	cg $5,$90,$97
	and $98,$4,$21
	il $22,2                                        ; wrch $ch22,$2
	ila $23,saxpy.0                                 ; lnop
	a $91,$91,$5                                    ; wrch $ch23,$22
	a $90,$90,$97                                   ; rdch $2,$ch24
	                                                  lnop
	                                                  lnop
	a $96,$23,$98                                   ; wrch $ch22,$3
	                                                  brnz $84,.L13
.L21:
	ila $24,saxpy.1
	a $97,$24,$98                                   ; brnz $86,.L14
.L22:
	ai $2,$95,3
	rotmai $2,$2,-2
	cgti $3,$2,0                                    ; hbrr .L15,.L16
	nop                                             ; brz $3,.L17

	/* main: 4 cycles a trip, bound 4 (both pipes), 4 stages, 37 registers, 100 bytes, 25 cycles to enter and leave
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
.L16:
	fma $10,$83,$4,$5           /* +2 */            ; lqd $4,64($3)               /* +0 */
	ai $11,$2,-1                /* +3 */            ; lqd $5,48($9)               /* +0 */
	ai $12,$9,16                /* +3 */            ; stqd $8,0($9)               /* +3 */
	ai $3,$96,16                /* +3 */            ; brz $11,.L17                /* +3 */
	fma $8,$83,$6,$7            /* +2 */            ; lqd $6,64($96)              /* +0 */
	ai $2,$11,-1                /* +3 */            ; lqd $7,48($12)              /* +0 */
	ai $9,$12,16                /* +3 */            ; stqd $10,0($12)             /* +3 */
	ai $96,$3,16                /* +3 */            ; .L15: brnz $2,.L16                /* +3 */
	/* end of kernel */
.L17:
	                                                  hbrr .L18,dma.move
	                                                  brnz $86,.L19
.L23:
	shli $98,$95,2                                  ; rotqbyi $6,$82,0
	ai $8,$93,28                                    ; rotqbyi $5,$80,0
	a $4,$97,$86
	il $3,32
	ori $7,$98,0                                    ; .L18: brsl $0,dma.move
	cg $96,$82,$98                                  ; rotqbyi $93,$94,0
	cgt $2,$81,$92
	a $80,$80,$96
	a $82,$82,$98                                   ; brnz $2,.Lmain.chunks
	ilhu $2,15360                                   ; rdch $3,$ch12
	il $25,2                                        ; wrch $ch22,$2
	                                                  wrch $ch23,$25
	                                                  rdch $93,$ch24
	                                                  lnop
	                                                  lnop
	                                                  wrch $ch22,$3
.L8:
	il $3,0
	                                                  lqd $0,352($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  hbr .L20,$0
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
.L20:
	                                                  bi $0
.L13:
	shli $4,$95,2
	                                                  rotqbyi $5,$84,0
	ori $3,$96,0
.L12:
	                                                  brsl $0,dma.slide_down
	                                                  br .L21
.L14:
	shli $4,$95,2                                   ; rotqbyi $5,$86,0
	ori $3,$97,0                                    ; brsl $0,dma.slide_down
	                                                  br .L22
.L19:
	shli $4,$95,2
	                                                  rotqbyi $5,$86,0
	ori $3,$97,0
	                                                  brsl $0,dma.slide_up
	                                                  br .L23
	.size	main,.-main

	.align	3
	.type	dma.move,@function
dma.move:
	cgti $13,$7,0                                   ; biz $13,$0
	ilhu $2,32768
	il $9,16384

	/* dma.move/commands (dma.Run): 39 cycles a trip, with no hint for its branch, not pipelined (it holds a dsync), 14 registers, 116 bytes */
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
	                                                  hbrr .L24,.Ldma.slide_down.quadwords
	ilh $13,771
	                                                  lqr $14,.LC1
	ai $15,$4,15
	                                                  lqd $16,0($3)
	                                                  shufb $17,$5,$5,$13
	rotmi $2,$15,-4

	/* dma.slide_down/quadwords (dma.Run): 4 cycles a trip, bound 4 (odd pipe), 4 stages, 8 registers, 80 bytes, 21 cycles to enter and leave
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
	ai $3,$5,16                 /* +3 */            ; .L24: brnz $2,.Ldma.slide_down.quadwords /* +3 */
	/* end of kernel */
	                                                  bi $0
	.size	dma.slide_down,.-dma.slide_down

	.align	3
	.type	dma.slide_up,@function
dma.slide_up:
	                                                  hbrr .L25,.Ldma.slide_up.quadwords
	sfi $12,$5,16
	                                                  lqr $13,.LC1
	ilh $14,771
	                                                  lqd $15,0($3)
	a $16,$4,$5

	/* dma.slide_up/quadwords (dma.Run): 4 cycles a trip, bound 4 (odd pipe), 4 stages, 8 registers, 80 bytes, 20 cycles to enter and leave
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
	ai $3,$12,16                /* +3 */            ; .L25: brnz $8,.Ldma.slide_up.quadwords /* +3 */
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

	.section .spagen_host,"",@progbits
	.align	0
	.byte	0x74,0x68,0x72,0x65,0x61,0x64,0x0a
