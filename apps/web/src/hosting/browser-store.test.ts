import { testStoreContract } from '../../../../packages/game/src/store/store-contract.fixture.ts';
import { emptyBrowserStore } from './browser-store/indexed-db.fixture.ts';

testStoreContract(emptyBrowserStore);
