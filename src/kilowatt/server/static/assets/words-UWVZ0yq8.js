import{t}from"./index-4CKn5hmh.js";const r=t("study");export{r as w};
