	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	exp_coarse
	.type	exp_coarse,@function
exp_coarse:
	cgti $9,$5,0                                    ; hbrp
	                                                  biz $9,$0
	                                                  hbrp
	ilhu $2,15658

	/* exp_coarse: 5 cycles a trip, bound 5 (even pipe), 7 stages, 21 registers, 244 bytes, 36 cycles to enter and leave
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[1] SP[4]
	       odd pipe : 4 inst. (80% use)
	           SH[1] LS[2] BR[1]
	   misc:
	       linear schedule = 32 cycles (for information only)
	       before rewrites: even pipe 7, odd pipe 3, recurrence 2 */
	/* prolog */
	                                                  lqd $22,0($4)               /* +0 x */
	ilhu $6,15914                                   ; lqd $23,16($4)              /* +0 x */
	iohl $2,43691               /* y */             ; lqd $24,32($4)              /* +0 x */
	iohl $6,43691                                   ; lqd $28,0($4)               /* +3 x */
	ilhu $7,16128                                   ; lqd $8,48($4)               /* +0 x */
	ilhu $9,16256                                   ; lqd $10,16($4)              /* +3 x */
	fma $25,$22,$2,$6           /* +1 y */          ; lqd $11,64($4)              /* +0 x */
	fma $26,$23,$2,$6           /* +1 y */          ; fsmbi $27,3840              /* +0 */
	fma $29,$24,$2,$6           /* +1 y */          ; lqd $12,32($4)              /* +3 x */
	ai $21,$5,-2                /* +0 */            ; lqd $13,80($4)              /* +0 x */
	fma $14,$8,$2,$6            /* +1 y */          ; lnop
	sf $30,$3,$4                /* +0 */            ; rotqmbyi $31,$21,-4         /* +0 */
	fma $32,$25,$22,$7          /* +3 y */
	fma $33,$26,$23,$7          /* +3 y */
	fma $15,$29,$24,$7          /* +3 y */
	ai $34,$3,32                /* +0 */
	ai $16,$30,16               /* +0 */
	selb $17,$34,$31,$27        /* +0 */
	fma $35,$32,$28,$9          /* +4 y */
	fma $18,$33,$10,$9          /* +4 y */
	ai $19,$30,64               /* +0 */
	ori $20,$27,16              /* +0 */
	                                                  hbrr .L1,.L2
	ai $4,$5,-1                 /* +0 */
	fma $21,$11,$2,$6           /* +1 y */
	fma $22,$35,$28,$9          /* +5 y */
	/* kernel */
.L2:
	fma $3,$14,$8,$7            /* +3 y */          ; lqx $23,$17,$16             /* +3 x */
	fma $24,$15,$12,$9          /* +4 y */          ; rotqbyi $25,$17,4           /* +5 */
	fma $26,$18,$10,$9          /* +5 y */          ; lqx $8,$17,$19              /* +0 x */
	a $27,$17,$20               /* +4 */            ; stqd $22,-32($17)           /* +6 */
	fma $5,$13,$2,$6            /* +1 y */          ; biz $4,$0                   /* +6 */
	fma $28,$21,$11,$7          /* +3 y */          ; lqx $10,$27,$16             /* +3 x */
	fma $29,$3,$23,$9           /* +4 y */          ; rotqbyi $30,$27,4           /* +5 */
	fma $31,$24,$12,$9          /* +5 y */          ; lqx $11,$27,$19             /* +0 x */
	a $32,$27,$20               /* +4 */            ; stqd $26,-32($27)           /* +6 */
	fma $14,$8,$2,$6            /* +1 y */          ; biz $25,$0                  /* +6 */
	fma $15,$5,$13,$7           /* +3 y */          ; lqx $12,$32,$16             /* +3 x */
	fma $18,$28,$10,$9          /* +4 y */          ; rotqbyi $4,$32,4            /* +5 */
	fma $22,$29,$23,$9          /* +5 y */          ; lqx $13,$32,$19             /* +0 x */
	a $17,$32,$20               /* +4 */            ; stqd $31,-32($32)           /* +6 */
	fma $21,$11,$2,$6           /* +1 y */          ; .L1: brnz $30,.L2                /* +6 */
	/* end of kernel */
	                                                  bi $0
	.size	exp_coarse,.-exp_coarse

	.align	3
	.global	exp_float
	.type	exp_float,@function
exp_float:
	cgti $11,$5,0                                   ; hbrp
	nop                                             ; biz $11,$0
	ilhu $2,13459

	/* exp_float: 11 cycles a trip, bound 11 (even pipe), 7 stages, 37 registers, 236 bytes, 69 cycles to enter and leave
	   loop stats:
	       resmii : 11 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 11 inst. (100% use) (*)
	           FX[1] SP[10]
	       odd pipe : 4 inst. (36% use)
	           SH[1] LS[2] BR[1]
	   misc:
	       linear schedule = 68 cycles (for information only)
	       before rewrites: even pipe 13, odd pipe 3, recurrence 2 */
	/* prolog */
	                                                  lqd $6,0($4)                /* +0 x */
	ilhu $7,13880                                   ; lqd $8,16($4)               /* +0 x */
	iohl $2,62078               /* y */             ; fsmbi $42,3840              /* +0 */
	iohl $7,61213                                   ; rotqmbyi $23,$5,-4          /* +0 */
	ilhu $9,14288                                   ; hbrp
	ilhu $10,14672
	fma $21,$6,$2,$7            /* +0 y */
	iohl $9,3329
	ilhu $11,15030
	ilhu $12,15368
	ilhu $13,15658
	ilhu $14,15914
	fma $15,$21,$6,$9           /* +1 y */
	sf $16,$3,$4                /* +0 */
	selb $5,$3,$23,$42          /* +0 */
	ai $22,$1,0                 /* +0 */
	il $3,1                     /* +0 */
	iohl $10,3329                                   ; rotqbyi $34,$22,0
	iohl $11,2913                                   ; rotqbyi $36,$3,0
	iohl $12,34953                                  ; rotqbyi $35,$3,0
	iohl $13,43691                                  ; rotqbyi $33,$22,0
	iohl $14,43691                                  ; rotqbyi $32,$3,0
	ilhu $17,16128                                  ; rotqbyi $31,$22,0
	ilhu $18,16256                                  ; lnop
	ai $19,$16,-48              /* +0 */
	ai $20,$16,32               /* +0 */
	ai $21,$16,-16              /* +0 */
	ori $4,$42,16               /* +0 */
	fma $23,$8,$2,$7            /* +0 y */          ; hbrr .L3,.L4
	/* kernel */
.L4:
	fma $37,$15,$6,$10          /* +2 y */          ; lqx $38,$5,$16              /* +2 x */
	fma $39,$24,$25,$12         /* +3 y */          ; lqx $40,$5,$19              /* +5 x */
	fma $41,$26,$27,$14         /* +4 y */          ; lqx $6,$5,$20               /* +0 x */
	fma $42,$28,$29,$18         /* +5 y */          ; lqx $29,$5,$21              /* +3 x */
	a $43,$5,$4                 /* +2 */            ; stqd $30,-16($22)           /* +6 */
	fma $44,$23,$8,$9           /* +1 y */          ; shlqbyi $22,$31,0           /* +4 */
	fma $45,$37,$38,$11         /* +2 y */          ; shlqbyi $31,$43,0           /* +2 */
	fma $46,$39,$25,$13         /* +3 y */          ; biz $3,$0                   /* +6 */
	fma $47,$41,$27,$17         /* +4 y */          ; shlqbyi $3,$32,0            /* +4 */
	fma $48,$42,$40,$18         /* +5 y */          ; rotqbyi $32,$43,4           /* +2 */
	fma $49,$6,$2,$7            /* +0 y */          ; lnop
	fma $50,$44,$8,$10          /* +2 y */          ; lqx $25,$43,$16             /* +2 x */
	fma $37,$45,$38,$12         /* +3 y */          ; lqx $51,$43,$19             /* +5 x */
	fma $39,$46,$29,$14         /* +4 y */          ; lqx $8,$43,$20              /* +0 x */
	fma $52,$47,$27,$18         /* +5 y */          ; lqx $27,$43,$21             /* +3 x */
	a $5,$43,$4                 /* +2 */            ; stqd $48,-16($33)           /* +6 */
	fma $15,$49,$6,$9           /* +1 y */          ; shlqbyi $33,$34,0           /* +4 */
	fma $24,$50,$25,$11         /* +2 y */          ; shlqbyi $34,$5,0            /* +2 */
	fma $26,$37,$38,$13         /* +3 y */          ; biz $35,$0                  /* +6 */
	fma $28,$39,$29,$17         /* +4 y */          ; shlqbyi $35,$36,0           /* +4 */
	fma $30,$52,$51,$18         /* +5 y */          ; rotqbyi $36,$5,4            /* +2 */
	fma $23,$8,$2,$7            /* +0 y */          ; .L3: br .L4                      /* +6 */
	.size	exp_float,.-exp_float

	.align	3
	.global	exp_double
	.type	exp_double,@function
exp_double:
	cgti $14,$5,0                                   ; hbrp
	                                                  biz $14,$0
	                                                  hbrp
	                                                  lqr $6,.LC0
	                                                  lqr $2,.LC1                 /* y */

	/* exp_double: 131.67 cycles a trip, bound 131 (double precision), 3 stages, 31 registers, 536 bytes, 122 cycles to enter and leave
	   loop stats:
	       resmii : 131 (*)  (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 29 inst. (100% use) (*)
	           FX[12] DP[17]
	       odd pipe : 11 inst. (99% use)
	           SH[8] LS[2] BR[1]
	       double precision blocks both pipes for 119 cycles
	   misc:
	       linear schedule = 229 cycles (for information only)
	       before rewrites: even pipe 139, odd pipe 122, recurrence 2 */
	/* prolog */
	                                                  lqd $7,0($4)                /* +0 x */
	                                                  lqr $8,.LC2
	                                                  lqr $9,.LC3
	                                                  lqr $10,.LC4
	ori $25,$6,0                                    ; lqr $11,.LC5
	ori $19,$6,0                                    ; lqr $12,.LC6
	nop
	dfma $25,$2,$7              /* +0 y */
	ori $26,$8,0                                    ; lqr $13,.LC7
	ori $31,$9,0                                    ; lqr $14,.LC8
	ori $32,$10,0                                   ; lqr $15,.LC9
	ori $33,$11,0                                   ; lqd $16,16($4)              /* +0 x */
	ori $34,$12,0                                   ; lqr $17,.LC10
	ori $27,$8,0                /* y */             ; lqr $18,.LC11
	dfma $26,$25,$7             /* +1 y */
	ori $35,$13,0
	                                                  lqr $20,.LC12
	ori $36,$14,0
	                                                  lqr $21,.LC13
	ori $25,$15,0
	                                                  lqr $22,.LC14
	dfma $19,$2,$16             /* +0 y */
	dfma $31,$26,$7             /* +1 y */
	ori $26,$17,0               /* y */
	                                                  lqr $23,.LC15
	ori $28,$18,0               /* y */
	                                                  lqr $24,.LC16
	dfma $32,$31,$7             /* +1 y */
	dfma $33,$32,$7             /* +1 y */
	dfma $34,$33,$7             /* +1 y */
	dfma $35,$34,$7             /* +1 y */
	dfma $36,$35,$7             /* +1 y */
	                                                  hbrr .L5,.L6
	dfma $25,$36,$7             /* +1 y */
	/* kernel */
.L6:
	                                                  hbrp                        /* +0 */
	dfma $26,$25,$7             /* +2 y */
	                                                  hbrp                        /* +0 */
	dfma $27,$19,$16            /* +1 y */
	ori $29,$20,0               /* +2 y */          ; shlqbyi $30,$9,0            /* +1 y */
	dfma $28,$26,$7             /* +2 y */
	dfma $30,$27,$16            /* +1 y */
	ori $31,$15,0               /* +1 y */          ; shlqbyi $32,$10,0           /* +1 y */
	dfma $29,$28,$7             /* +2 y */
	dfma $32,$30,$16            /* +1 y */
	ori $33,$21,0               /* +2 y */          ; lqd $34,32($4)              /* +0 x */
	ori $35,$22,0               /* +2 y */          ; shlqbyi $25,$11,0           /* +1 y */
	dfma $33,$29,$7             /* +2 y */
	dfma $25,$32,$16            /* +1 y */
	ori $19,$23,0               /* +2 y */          ; shlqbyi $26,$12,0           /* +1 y */
	dfma $35,$33,$7             /* +2 y */
	dfma $26,$25,$16            /* +1 y */
	ori $27,$17,0               /* +1 y */          ; shlqbyi $28,$13,0           /* +1 y */
	dfma $19,$35,$7             /* +2 y */
	dfma $28,$26,$16            /* +1 y */
	ori $30,$24,0               /* +2 y */          ; shlqbyi $36,$6,0            /* +0 y */
	ori $37,$24,0               /* +2 y */          ; shlqbyi $29,$14,0           /* +1 y */
	dfma $30,$19,$7             /* +2 y */
	dfma $29,$28,$16            /* +1 y */
	ori $32,$18,0               /* +1 y */          ; shlqbyi $33,$8,0            /* +0 y */
	dfma $37,$30,$7             /* +2 y */
	dfma $31,$29,$16            /* +1 y */
	ai $25,$5,-1                /* +2 vectors */    ; stqd $37,0($3)              /* +2 */
	dfma $36,$2,$34             /* +0 y */
	ai $26,$3,16                /* +2 */
	ai $35,$4,16                /* +2 */            ; biz $25,$0                  /* +2 */
	dfma $27,$31,$16            /* +2 y */
	dfma $33,$36,$34            /* +1 y */
	ori $19,$20,0               /* +2 y */          ; shlqbyi $28,$9,0            /* +1 y */
	dfma $32,$27,$16            /* +2 y */
	dfma $28,$33,$34            /* +1 y */
	ori $5,$15,0                /* +1 y */          ; shlqbyi $29,$10,0           /* +1 y */
	dfma $19,$32,$16            /* +2 y */
	dfma $29,$28,$34            /* +1 y */
	ori $3,$21,0                /* +2 y */          ; lqd $7,32($35)              /* +0 x */
	ori $4,$22,0                /* +2 y */          ; shlqbyi $30,$11,0           /* +1 y */
	dfma $3,$19,$16             /* +2 y */
	dfma $30,$29,$34            /* +1 y */
	ori $31,$23,0               /* +2 y */          ; shlqbyi $27,$12,0           /* +1 y */
	dfma $4,$3,$16              /* +2 y */
	dfma $27,$30,$34            /* +1 y */
	ori $33,$17,0               /* +1 y */          ; shlqbyi $32,$13,0           /* +1 y */
	dfma $31,$4,$16             /* +2 y */
	dfma $32,$27,$34            /* +1 y */
	ori $28,$24,0               /* +2 y */          ; shlqbyi $36,$6,0            /* +0 y */
	ori $37,$24,0               /* +2 y */          ; shlqbyi $19,$14,0           /* +1 y */
	dfma $28,$31,$16            /* +2 y */
	dfma $19,$32,$34            /* +1 y */
	ori $29,$18,0               /* +1 y */          ; shlqbyi $3,$8,0             /* +0 y */
	dfma $37,$28,$16            /* +2 y */
	dfma $5,$19,$34             /* +1 y */
	ai $30,$25,-1               /* +2 vectors */    ; stqd $37,0($26)             /* +2 */
	dfma $36,$2,$7              /* +0 y */
	ai $38,$26,16               /* +2 */
	ai $39,$35,16               /* +2 */            ; biz $30,$0                  /* +2 */
	dfma $33,$5,$34             /* +2 y */
	dfma $3,$36,$7              /* +1 y */
	ori $4,$20,0                /* +2 y */          ; shlqbyi $27,$9,0            /* +1 y */
	dfma $29,$33,$34            /* +2 y */
	dfma $27,$3,$7              /* +1 y */
	ori $25,$15,0               /* +1 y */          ; shlqbyi $28,$10,0           /* +1 y */
	dfma $4,$29,$34             /* +2 y */
	dfma $28,$27,$7             /* +1 y */
	ori $31,$21,0               /* +2 y */          ; lqd $16,32($39)             /* +0 x */
	ori $32,$22,0               /* +2 y */          ; shlqbyi $5,$11,0            /* +1 y */
	dfma $31,$4,$34             /* +2 y */
	dfma $5,$28,$7              /* +1 y */
	ori $35,$23,0               /* +2 y */          ; shlqbyi $33,$12,0           /* +1 y */
	dfma $32,$31,$34            /* +2 y */
	dfma $33,$5,$7              /* +1 y */
	ori $26,$17,0               /* +1 y */          ; shlqbyi $29,$13,0           /* +1 y */
	dfma $35,$32,$34            /* +2 y */
	dfma $29,$33,$7             /* +1 y */
	ori $36,$24,0               /* +2 y */          ; shlqbyi $19,$6,0            /* +0 y */
	ori $37,$24,0               /* +2 y */          ; shlqbyi $40,$14,0           /* +1 y */
	dfma $36,$35,$34            /* +2 y */
	dfma $40,$29,$7             /* +1 y */
	ori $28,$18,0               /* +1 y */          ; shlqbyi $27,$8,0            /* +0 y */
	dfma $37,$36,$34            /* +2 y */
	dfma $25,$40,$7             /* +1 y */
	ai $5,$30,-1                /* +2 vectors */    ; stqd $37,0($38)             /* +2 */
	dfma $19,$2,$16             /* +0 y */
	ai $3,$38,16                /* +2 */
	ai $4,$39,16                /* +2 */            ; .L5: brnz $5,.L6                 /* +2 */
	/* end of kernel */
	                                                  bi $0
	.size	exp_double,.-exp_double

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x3d2ae7f3,0xe733b820,0x3d2ae7f3,0xe733b820
.LC1:
	.long	0x3ce952c7,0x7030ad4b,0x3ce952c7,0x7030ad4b
.LC2:
	.long	0x3d6ae7f3,0xe733b820,0x3d6ae7f3,0xe733b820
.LC3:
	.long	0x3da93974,0xa8c07c9e,0x3da93974,0xa8c07c9e
.LC4:
	.long	0x3de61246,0x13a86d0a,0x3de61246,0x13a86d0a
.LC5:
	.long	0x3e21eed8,0xeff8d898,0x3e21eed8,0xeff8d898
.LC6:
	.long	0x3e5ae645,0x67f544e4,0x3e5ae645,0x67f544e4
.LC7:
	.long	0x3e927e4f,0xb7789f5d,0x3e927e4f,0xb7789f5d
.LC8:
	.long	0x3ec71de3,0xa556c734,0x3ec71de3,0xa556c734
.LC9:
	.long	0x3efa01a0,0x1a01a01a,0x3efa01a0,0x1a01a01a
.LC10:
	.long	0x3f2a01a0,0x1a01a01a,0x3f2a01a0,0x1a01a01a
.LC11:
	.long	0x3f56c16c,0x16c16c17,0x3f56c16c,0x16c16c17
.LC12:
	.long	0x3f811111,0x11111111,0x3f811111,0x11111111
.LC13:
	.long	0x3fa55555,0x55555555,0x3fa55555,0x55555555
.LC14:
	.long	0x3fc55555,0x55555555,0x3fc55555,0x55555555
.LC15:
	.long	0x3fe00000,0x00000000,0x3fe00000,0x00000000
.LC16:
	.long	0x3ff00000,0x00000000,0x3ff00000,0x00000000
