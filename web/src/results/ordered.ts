export { criteriaOf, isOrdered } from "roughcut";
