	.file	"mix.spa"

	.section .text,"ax",@progbits
	.align	4

	.global	mixVoice
	.type	mixVoice,@function
mixVoice:
	ilh $14,515                 /* splat */         ; lqr $2,.LC0                 /* pack */
	il $7,-32768                /* quietest */
	il $8,32767                 /* loudest */
	                                                  shufb $9,$5,$5,$14          /* gain */
	                                                  biz $6,$0

	/* mixVoice/loop: 17 cycles a trip, bound 17 (even pipe), 3 stages, 16 registers, 156 bytes, 41 cycles to enter and leave
	   loop stats:
	       resmii : 17 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 17 inst. (100% use) (*)
	           FX[12] WS[3] FI[2]
	       odd pipe : 6 inst. (35% use)
	           SH[2] LS[3] BR[1]
	   misc:
	       linear schedule = 34 cycles (for information only)
	       before rewrites: even pipe 19, odd pipe 5, recurrence 2 */
	/* prolog */
	sf $20,$3,$4                /* +0 */            ; lqd $10,0($4)               /* +0 new */
	il $22,16                   /* +0 */            ; fsmbi $23,3840              /* +0 */
	il $24,-8                   /* +0 */            ; rotqmbyi $25,$6,-4          /* +0 */
	ai $11,$20,16               /* +0 */
	ai $12,$1,0                 /* +0 */
	selb $13,$22,$24,$23        /* +0 */
	selb $5,$3,$25,$23          /* +0 */
	il $14,1                    /* +0 */            ; hbrr .L1,.LmixVoice.loop
	mpyhh $15,$10,$9            /* +0 scaled */
	/* kernel */
.LmixVoice.loop:
	cgt $4,$16,$8               /* +2 outside */
	cgt $18,$7,$17              /* +2 outside */    ; lqd $19,0($5)               /* +1 old */
	selb $6,$16,$8,$4           /* +2 odd */        ; lnop
	mpy $20,$10,$9              /* +1 scaled */
	cgt $21,$7,$6               /* +2 outside */
	selb $22,$17,$7,$18         /* +2 even */
	selb $3,$6,$7,$21           /* +2 odd */
	rotmai $23,$19,-16          /* +1 even */       ; lqx $10,$5,$11              /* +0 new */
	rotmai $24,$15,-15          /* +1 scaled */     ; shufb $25,$22,$3,$2         /* +2 new */
	xshw $26,$19                /* +1 odd */        ; lnop
	rotmai $27,$20,-15          /* +1 scaled */
	a $5,$5,$13                 /* +1 */
	a $4,$23,$24                /* +1 even */       ; stqd $25,-16($12)           /* +2 */
	mpyhh $15,$10,$9            /* +0 scaled */     ; shlqbyi $12,$5,0            /* +1 */
	cgt $6,$4,$8                /* +1 outside */    ; biz $14,$0                  /* +2 */
	a $16,$26,$27               /* +1 odd */        ; rotqbyi $14,$5,4            /* +1 */
	selb $17,$4,$8,$6           /* +1 even */       ; .L1: br .LmixVoice.loop          /* +2 */
	.size	mixVoice,.-mixVoice

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x02031213,0x06071617,0x0a0b1a1b,0x0e0f1e1f
