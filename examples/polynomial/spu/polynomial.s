	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	exp_coarse
	.type	exp_coarse,@function
exp_coarse:
	cgti $8,$5,0                                    ; hbrp
	                                                  biz $8,$0
	ilhu $2,15658

	/* exp_coarse: 5 cycles a trip, bound 5 (even pipe), 7 stages, 20 registers, 240 bytes
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[1] SP[4]
	       odd pipe : 3 inst. (60% use)
	           LS[2] BR[1]
	   misc:
	       linear schedule = 32 cycles (for information only)
	       before rewrites: even pipe 7, odd pipe 3, recurrence 2 */
	/* prolog */
	                                                  lqd $20,0($4)               /* +0 x */
	ilhu $6,15914
	                                                  lqd $21,16($4)              /* +0 x */
	iohl $2,43691               /* y */
	                                                  lqd $22,32($4)              /* +0 x */
	iohl $6,43691
	                                                  lqd $26,0($4)               /* +2 x */
	ilhu $7,16128
	                                                  lqd $27,48($4)              /* +0 x */
	ilhu $8,16256
	                                                  lqd $9,16($4)               /* +2 x */
	fma $23,$20,$2,$6           /* +1 y */
	                                                  lqd $10,64($4)              /* +0 x */
	fma $24,$21,$2,$6           /* +1 y */
	                                                  lqd $11,32($4)              /* +2 x */
	fma $25,$22,$2,$6           /* +1 y */
	                                                  lqd $12,80($4)              /* +0 x */
	shli $28,$5,4               /* +0 */
	fma $29,$27,$2,$6           /* +1 y */          ; lqd $13,48($4)              /* +2 x */
	fma $30,$23,$20,$7          /* +2 y */
	fma $31,$24,$21,$7          /* +2 y */
	fma $14,$25,$22,$7          /* +2 y */
	a $32,$4,$28                /* +0 */
	a $33,$3,$28                /* +0 */
	sfi $15,$28,0               /* +0 */
	fma $34,$30,$26,$8          /* +4 y */
	fma $16,$31,$9,$8           /* +4 y */
	fma $17,$10,$2,$6           /* +1 y */
	ai $5,$32,96                /* +0 */
	ai $18,$32,48               /* +0 */
	ai $19,$33,-16              /* +0 */
	                                                  hbrr .L1,.L2
	fma $20,$34,$26,$8          /* +5 y */
	ai $21,$15,16               /* +0 */
	fma $22,$29,$27,$7          /* +2 y */
	/* kernel */
.L2:
	fma $3,$14,$11,$8           /* +4 y */          ; lqx $4,$15,$5               /* +0 x */
	fma $23,$16,$9,$8           /* +5 y */          ; lqx $9,$21,$18              /* +2 x */
	fma $24,$12,$2,$6           /* +1 y */          ; stqx $20,$21,$19            /* +6 */
	fma $25,$17,$10,$7          /* +2 y */          ; biz $21,$0                  /* +6 */
	ai $26,$21,16               /* +5 */            ; lnop
	fma $27,$22,$13,$8          /* +4 y */          ; lqx $10,$21,$5              /* +0 x */
	fma $28,$3,$11,$8           /* +5 y */          ; lqx $11,$26,$18             /* +2 x */
	fma $29,$4,$2,$6            /* +1 y */          ; stqx $23,$26,$19            /* +6 */
	fma $14,$24,$12,$7          /* +2 y */          ; biz $26,$0                  /* +6 */
	ai $15,$26,16               /* +5 */            ; lnop
	fma $16,$25,$9,$8           /* +4 y */          ; lqx $12,$26,$5              /* +0 x */
	fma $20,$27,$13,$8          /* +5 y */          ; lqx $13,$15,$18             /* +2 x */
	fma $17,$10,$2,$6           /* +1 y */          ; stqx $28,$15,$19            /* +6 */
	fma $22,$29,$4,$7           /* +2 y */          ; biz $15,$0                  /* +6 */
	ai $21,$15,16               /* +5 */            ; .L1: br .L2                      /* +6 */
	.size	exp_coarse,.-exp_coarse

	.align	3
	.global	exp_float
	.type	exp_float,@function
exp_float:
	cgti $8,$5,0                                    ; hbrp
	nop                                             ; biz $8,$0
	ilhu $2,13459

	/* exp_float: 11 cycles a trip, bound 11 (even pipe), 7 stages, 29 registers, 340 bytes
	   loop stats:
	       resmii : 11 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 11 inst. (100% use) (*)
	           FX[1] SP[10]
	       odd pipe : 3 inst. (27% use)
	           LS[2] BR[1]
	   misc:
	       linear schedule = 68 cycles (for information only)
	       before rewrites: even pipe 13, odd pipe 3, recurrence 2 */
	/* prolog */
	                                                  lqd $20,0($4)               /* +0 x */
	ilhu $6,13880                                   ; lqd $21,16($4)              /* +0 x */
	iohl $2,62078               /* y */             ; lqd $26,0($4)               /* +2 x */
	iohl $6,61213                                   ; lqd $22,32($4)              /* +0 x */
	ilhu $7,14288                                   ; lqd $28,16($4)              /* +2 x */
	ilhu $8,14672                                   ; lqd $25,48($4)              /* +0 x */
	fma $18,$20,$2,$6           /* +1 y */          ; lqd $36,0($4)               /* +4 x */
	iohl $7,3329                                    ; lqd $9,32($4)               /* +2 x */
	iohl $8,3329                                    ; lqd $10,64($4)              /* +0 x */
	fma $19,$21,$2,$6           /* +1 y */
	ilhu $11,15030
	                                                  lqd $12,16($4)              /* +4 x */
	ilhu $13,15368
	                                                  lqd $14,48($4)              /* +2 x */
	fma $23,$18,$20,$7          /* +1 y */
	                                                  lqd $15,80($4)              /* +0 x */
	iohl $11,2913
	                                                  lqd $16,0($4)               /* +5 x */
	fma $24,$22,$2,$6           /* +1 y */
	fma $27,$19,$21,$7          /* +1 y */
	iohl $13,34953
	ilhu $17,15658
	fma $29,$23,$20,$8          /* +2 y */
	iohl $17,43691
	fma $30,$24,$22,$7          /* +1 y */
	fma $31,$27,$21,$8          /* +2 y */
	ilhu $18,15914
	fma $32,$25,$2,$6           /* +1 y */
	fma $33,$29,$26,$11         /* +2 y */
	iohl $18,43691
	fma $34,$30,$22,$8          /* +2 y */
	fma $35,$31,$28,$11         /* +2 y */
	ilhu $19,16128
	fma $37,$32,$25,$7          /* +1 y */
	fma $38,$33,$26,$13         /* +3 y */
	shli $39,$5,4               /* +0 */
	fma $40,$34,$9,$11          /* +2 y */
	fma $41,$35,$28,$13         /* +3 y */
	fma $42,$10,$2,$6           /* +1 y */
	fma $43,$37,$25,$8          /* +2 y */
	fma $29,$38,$26,$17         /* +4 y */
	ilhu $20,16256
	fma $21,$40,$9,$13          /* +3 y */
	fma $30,$41,$28,$17         /* +4 y */
	a $44,$4,$39                /* +0 */
	a $45,$3,$39                /* +0 */
	fma $33,$29,$36,$18         /* +4 y */
	ai $5,$44,32                /* +0 */
	sfi $22,$39,0               /* +0 */
	fma $23,$30,$12,$18         /* +4 y */
	fma $24,$42,$10,$7          /* +1 y */
	ai $25,$44,64               /* +0 */
	fma $37,$33,$36,$19         /* +5 y */
	ai $26,$44,96               /* +0 */
	ai $27,$44,16               /* +0 */
	ai $28,$45,-16              /* +0 */
	fma $4,$43,$14,$11          /* +2 y */
	fma $3,$37,$36,$20          /* +5 y */          ; hbrr .L3,.L4
	/* kernel */
.L4:
	fma $29,$21,$9,$17          /* +4 y */          ; lqx $30,$22,$5              /* +4 x */
	fma $31,$15,$2,$6           /* +1 y */          ; lnop
	fma $32,$23,$12,$19         /* +5 y */
	fma $33,$3,$16,$20          /* +6 y */
	fma $34,$24,$10,$8          /* +2 y */          ; lqx $9,$22,$25              /* +2 x */
	fma $35,$4,$14,$13          /* +3 y */          ; lqx $10,$22,$26             /* +0 x */
	fma $36,$29,$30,$18         /* +4 y */          ; lqx $37,$22,$27             /* +5 x */
	ai $38,$22,16               /* +6 */
	fma $39,$32,$12,$20         /* +5 y */
	fma $40,$31,$15,$7          /* +1 y */          ; stqx $33,$38,$28            /* +6 */
	fma $41,$34,$9,$11          /* +2 y */          ; biz $38,$0                  /* +6 */
	fma $42,$35,$14,$17         /* +4 y */          ; lqx $12,$38,$5              /* +4 x */
	fma $43,$10,$2,$6           /* +1 y */          ; lnop
	fma $29,$36,$30,$19         /* +5 y */
	fma $44,$39,$37,$20         /* +6 y */
	fma $45,$40,$15,$8          /* +2 y */          ; lqx $14,$38,$25             /* +2 x */
	fma $21,$41,$9,$13          /* +3 y */          ; lqx $15,$38,$26             /* +0 x */
	fma $23,$42,$12,$18         /* +4 y */          ; lqx $16,$38,$27             /* +5 x */
	ai $22,$38,16               /* +6 */
	fma $3,$29,$30,$20          /* +5 y */
	fma $24,$43,$10,$7          /* +1 y */          ; stqx $44,$22,$28            /* +6 */
	fma $4,$45,$14,$11          /* +2 y */          ; .L3: brnz $22,.L4                /* +6 */
	/* end of kernel */
	                                                  bi $0
	.size	exp_float,.-exp_float

	.align	3
	.global	exp_double
	.type	exp_double,@function
exp_double:
	cgti $12,$5,0                                   ; hbrp
	                                                  biz $12,$0

	/* exp_double: 130 cycles a trip, bound 130 (even pipe), 3 stages, 30 registers, 528 bytes
	   loop stats:
	       resmii : 130 (*)  (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 28 inst. (100% use) (*)
	           FX[11] DP[17]
	       odd pipe : 10 inst. (99% use)
	           SH[7] LS[2] BR[1]
	   misc:
	       linear schedule = 229 cycles (for information only)
	       before rewrites: even pipe 139, odd pipe 122, recurrence 2 */
	/* prolog */
	shli $23,$5,4               /* +0 */
	                                                  lqr $6,.LC0
	                                                  lqr $2,.LC1                 /* y */
	                                                  lqd $7,0($4)                /* +0 x */
	                                                  lqr $8,.LC2
	a $20,$4,$23                /* +0 */            ; lqr $9,.LC3
	a $21,$3,$23                /* +0 */            ; lqr $10,.LC4
	ori $26,$6,0                                    ; lqr $12,.LC5
	ai $11,$20,32               /* +0 */            ; lqr $5,.LC6
	dfma $26,$2,$7              /* +0 y */
	ori $27,$8,0
	                                                  lqr $15,.LC7
	ori $32,$9,0
	                                                  lqr $16,.LC8
	ori $33,$10,0
	                                                  lqr $17,.LC9
	ori $34,$12,0
	                                                  lqd $18,16($4)              /* +0 x */
	ori $35,$5,0
	                                                  lqr $3,.LC10
	ori $20,$6,0
	                                                  lqr $19,.LC11
	dfma $27,$26,$7             /* +1 y */
	ori $36,$15,0                                   ; lqr $22,.LC12
	ori $37,$16,0                                   ; lqr $24,.LC13
	ori $4,$17,0                                    ; lqr $25,.LC14
	dfma $20,$2,$18             /* +0 y */
	dfma $32,$27,$7             /* +1 y */
	ori $26,$3,0                /* y */             ; rotqbyi $29,$16,0           /* y */
	ai $13,$21,-16              /* +0 */            ; lqr $21,.LC15
	sfi $14,$23,0               /* +0 */            ; lqr $23,.LC16
	ori $27,$8,0                /* y */             ; rotqbyi $28,$19,0           /* y */
	dfma $33,$32,$7             /* +1 y */
	dfma $34,$33,$7             /* +1 y */
	dfma $35,$34,$7             /* +1 y */
	dfma $36,$35,$7             /* +1 y */
	dfma $37,$36,$7             /* +1 y */          ; hbrr .L5,.L6
	nop
	dfma $4,$37,$7              /* +1 y */
	/* kernel */
.L6:
	dfma $26,$4,$7              /* +2 y */
	dfma $27,$20,$18            /* +1 y */
	ori $30,$21,0               /* +2 y */          ; shlqbyi $31,$9,0            /* +1 y */
	dfma $28,$26,$7             /* +2 y */
	dfma $31,$27,$18            /* +1 y */
	ori $32,$22,0               /* +2 y */          ; shlqbyi $33,$10,0           /* +1 y */
	dfma $30,$28,$7             /* +2 y */
	dfma $33,$31,$18            /* +1 y */
	ori $34,$23,0               /* +2 y */          ; shlqbyi $35,$12,0           /* +1 y */
	dfma $32,$30,$7             /* +2 y */
	dfma $35,$33,$18            /* +1 y */
	ori $4,$17,0                /* +1 y */          ; shlqbyi $20,$5,0            /* +1 y */
	dfma $34,$32,$7             /* +2 y */
	dfma $20,$35,$18            /* +1 y */
	ori $26,$24,0               /* +2 y */          ; lqx $36,$14,$11             /* +0 x */
	ori $27,$25,0               /* +2 y */          ; shlqbyi $28,$15,0           /* +1 y */
	dfma $26,$34,$7             /* +2 y */
	dfma $28,$20,$18            /* +1 y */
	ori $31,$25,0               /* +2 y */          ; shlqbyi $30,$6,0            /* +0 y */
	dfma $27,$26,$7             /* +2 y */
	dfma $29,$28,$18            /* +1 y */
	ai $33,$14,16               /* +2 */            ; shlqbyi $32,$8,0            /* +0 y */
	dfma $31,$27,$7             /* +2 y */
	dfma $4,$29,$18             /* +1 y */
	ori $35,$16,0               /* +0 y */          ; stqx $31,$33,$13            /* +2 */
	dfma $30,$2,$36             /* +0 y */
	ori $34,$3,0                /* +1 y */
	ori $20,$19,0               /* +1 y */          ; biz $33,$0                  /* +2 */
	dfma $34,$4,$18             /* +2 y */
	dfma $32,$30,$36            /* +1 y */
	ori $14,$21,0               /* +2 y */          ; shlqbyi $26,$9,0            /* +1 y */
	dfma $20,$34,$18            /* +2 y */
	dfma $26,$32,$36            /* +1 y */
	ori $27,$22,0               /* +2 y */          ; shlqbyi $28,$10,0           /* +1 y */
	dfma $14,$20,$18            /* +2 y */
	dfma $28,$26,$36            /* +1 y */
	ori $29,$23,0               /* +2 y */          ; shlqbyi $31,$12,0           /* +1 y */
	dfma $27,$14,$18            /* +2 y */
	dfma $31,$28,$36            /* +1 y */
	ori $4,$17,0                /* +1 y */          ; shlqbyi $30,$5,0            /* +1 y */
	dfma $29,$27,$18            /* +2 y */
	dfma $30,$31,$36            /* +1 y */
	ori $32,$24,0               /* +2 y */          ; lqx $7,$33,$11              /* +0 x */
	ori $34,$25,0               /* +2 y */          ; shlqbyi $20,$15,0           /* +1 y */
	dfma $32,$29,$18            /* +2 y */
	dfma $20,$30,$36            /* +1 y */
	ori $26,$25,0               /* +2 y */          ; shlqbyi $14,$6,0            /* +0 y */
	dfma $34,$32,$18            /* +2 y */
	dfma $35,$20,$36            /* +1 y */
	ai $37,$33,16               /* +2 */            ; shlqbyi $27,$8,0            /* +0 y */
	dfma $26,$34,$18            /* +2 y */
	dfma $4,$35,$36             /* +1 y */
	ori $31,$16,0               /* +0 y */          ; stqx $26,$37,$13            /* +2 */
	dfma $14,$2,$7              /* +0 y */
	ori $28,$3,0                /* +1 y */
	ori $29,$19,0               /* +1 y */          ; biz $37,$0                  /* +2 */
	dfma $28,$4,$36             /* +2 y */
	dfma $27,$14,$7             /* +1 y */
	ori $20,$21,0               /* +2 y */          ; shlqbyi $30,$9,0            /* +1 y */
	dfma $29,$28,$36            /* +2 y */
	dfma $30,$27,$7             /* +1 y */
	ori $26,$22,0               /* +2 y */          ; shlqbyi $32,$10,0           /* +1 y */
	dfma $20,$29,$36            /* +2 y */
	dfma $32,$30,$7             /* +1 y */
	ori $33,$23,0               /* +2 y */          ; shlqbyi $34,$12,0           /* +1 y */
	dfma $26,$20,$36            /* +2 y */
	dfma $34,$32,$7             /* +1 y */
	ori $4,$17,0                /* +1 y */          ; shlqbyi $35,$5,0            /* +1 y */
	dfma $33,$26,$36            /* +2 y */
	dfma $35,$34,$7             /* +1 y */
	ori $38,$24,0               /* +2 y */          ; lqx $18,$37,$11             /* +0 x */
	ori $39,$25,0               /* +2 y */          ; shlqbyi $40,$15,0           /* +1 y */
	dfma $38,$33,$36            /* +2 y */
	dfma $40,$35,$7             /* +1 y */
	ori $30,$25,0               /* +2 y */          ; shlqbyi $20,$6,0            /* +0 y */
	dfma $39,$38,$36            /* +2 y */
	dfma $31,$40,$7             /* +1 y */
	ai $14,$37,16               /* +2 */            ; shlqbyi $27,$8,0            /* +0 y */
	dfma $30,$39,$36            /* +2 y */
	dfma $4,$31,$7              /* +1 y */
	ori $29,$16,0               /* +0 y */          ; stqx $30,$14,$13            /* +2 */
	dfma $20,$2,$18             /* +0 y */
	ori $26,$3,0                /* +1 y */
	ori $28,$19,0               /* +1 y */          ; .L5: brnz $14,.L6                /* +2 */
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
	.long	0x3fa55555,0x55555555,0x3fa55555,0x55555555
.LC13:
	.long	0x3fe00000,0x00000000,0x3fe00000,0x00000000
.LC14:
	.long	0x3ff00000,0x00000000,0x3ff00000,0x00000000
.LC15:
	.long	0x3f811111,0x11111111,0x3f811111,0x11111111
.LC16:
	.long	0x3fc55555,0x55555555,0x3fc55555,0x55555555
