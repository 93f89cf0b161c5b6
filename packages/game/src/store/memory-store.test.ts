import { memoryStore } from './memory-store.ts';
import { testStoreContract } from './store-contract.fixture.ts';

testStoreContract(memoryStore);
