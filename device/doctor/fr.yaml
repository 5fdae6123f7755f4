doctor.fault: "Panne : {topic}"
doctor.note: "Note : {topic}"
doctor.ok: "OK : {topic}"
doctor.cure: Pour réparer
doctor.faults: "{n} pannes. Elles viennent en premier, chacune avec son remède."
doctor.faults#0: Aucune panne. Les pages suivantes disent ce qui a été vérifié.
doctor.faults#1: 1 panne. Elle vient en premier, avec son remède.
