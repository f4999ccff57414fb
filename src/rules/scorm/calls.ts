const resultElement = /^cmi\.(core\.)?(\w+_status|score|exit|progress)|^adl\.nav/;

/** Whether a traced call sets a status or a score, begins or ends something, or was refused. */
export const bearsOnResult = (call: { name: string; element: string; error: string | null }) =>
  call.error !== null ||
  !/(GetValue|SetValue|Commit)$/.test(call.name) ||
  (call.name.endsWith('SetValue') && resultElement.test(call.element));
