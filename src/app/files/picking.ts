// The two ways in which files reach the page. Both hand over all that were picked.
import { element } from '../ui/dom.ts';

type Use = (files: File[]) => unknown;

export function chooseFiles(use: Use): void {
  const input = element('input', { type: 'file', multiple: true });
  input.onchange = () => input.files?.length && use([...input.files]);
  input.click();
}

export function listenToDrops(use: Use): void {
  const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  addEventListener('dragover', (event) => carriesFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    use(files);
  });
}
