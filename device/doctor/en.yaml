doctor.fault: "Fault: {topic}"
doctor.note: "Note: {topic}"
doctor.ok: "OK: {topic}"
doctor.cure: To mend
doctor.faults: "{n} faults found. They come first, each with its cure."
doctor.faults#0: No fault found. The next pages say what was checked.
doctor.faults#1: 1 fault found. It comes first, with its cure.
