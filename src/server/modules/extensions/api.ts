export { isChatbotEnabled } from './chatbot.ts';
export { extensionsFor } from './offered.ts';
export { registerExtension } from './registry.ts';
