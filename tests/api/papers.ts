/** Wang and Zhang's Table 1. */
export const HIRING = `a1,a2,a3,a4,decision
1,1,1,1,1
2,2,1,2,1
2,2,1,1,1
1,2,0,3,1
1,3,1,2,0
3,3,1,3,0
2,1,1,2,0`;
