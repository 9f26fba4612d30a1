// Wine's Direct3D 11 on a bad driver. A fault strikes once: at the start if it is set by then,
// and otherwise when a frame is shown.
#include "shared.h"
#include <initguid.h>
#include <d3d11.h>

enum { driverWorks, crashInCall, crashOnThread, deviceIsReset };

// Late enough that the game treats a fault as one in play, and not as a failed start.
enum { firstFrameInPlay = 60 };

#define REAL_DLL "C:\\real\\d3d11.dll"

SHARE_THROUGH(L"MOCK_D3D11")

static DWORD WINAPI crash(void *nowhere)
{
    return *(volatile DWORD *)nowhere;
}

static HRESULT strike(void)
{
    switch (InterlockedExchange(&shared->mode, driverWorks)) {
    case crashInCall:
        crash(NULL);
        break;
    case crashOnThread:
        WaitForSingleObject(CreateThread(NULL, 0, crash, NULL, 0, NULL), INFINITE);
        break;
    case deviceIsReset:
        return DXGI_ERROR_DEVICE_RESET;
    }
    return S_OK;
}

static HRESULT (WINAPI *real_present)(IDXGISwapChain *, UINT, UINT);

static HRESULT WINAPI present(IDXGISwapChain *chain, UINT interval, UINT flags)
{
    static int frames;
    HRESULT fault = ++frames >= firstFrameInPlay ? strike() : S_OK;
    return FAILED(fault) ? fault : real_present(chain, interval, flags);
}

static HRESULT (WINAPI *real_create_chain)(IDXGIFactory *, IUnknown *, DXGI_SWAP_CHAIN_DESC *, IDXGISwapChain **);

static HRESULT WINAPI create_chain(IDXGIFactory *factory, IUnknown *device, DXGI_SWAP_CHAIN_DESC *description, IDXGISwapChain **chain)
{
    HRESULT result = real_create_chain(factory, device, description, chain);
    if (SUCCEEDED(result))
        hook(&(*chain)->lpVtbl->Present, present, &real_present);
    return result;
}

HRESULT WINAPI D3D11CreateDevice(IDXGIAdapter *adapter, D3D_DRIVER_TYPE type, HMODULE software, UINT flags,
                                 const D3D_FEATURE_LEVEL *levels, UINT level_count, UINT version,
                                 ID3D11Device **device, D3D_FEATURE_LEVEL *level, ID3D11DeviceContext **context)
{
    HRESULT result = strike();
    if (FAILED(result))
        return result;

    HRESULT (WINAPI *create_factory)(REFIID, IDXGIFactory **) = find_real("dxgi.dll", "CreateDXGIFactory");
    IDXGIFactory *factory;
    result = create_factory(&IID_IDXGIFactory, &factory);
    if (FAILED(result))
        return result;
    hook(&factory->lpVtbl->CreateSwapChain, create_chain, &real_create_chain);
    IDXGIFactory_Release(factory);

    PFN_D3D11_CREATE_DEVICE create_device = find_real(REAL_DLL, "D3D11CreateDevice");
    return create_device(adapter, type, software, flags, levels, level_count, version, device, level, context);
}

// Wine's DXGI asks this of whichever d3d11.dll was loaded first.
HRESULT WINAPI D3D11CoreRegisterLayers(void)
{
    HRESULT (WINAPI *register_layers)(void) = find_real(REAL_DLL, "D3D11CoreRegisterLayers");
    return register_layers();
}
